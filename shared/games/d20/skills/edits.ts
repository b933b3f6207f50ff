import type { D20Character, SkillPick } from '../../../model/d20/character'
import type { SkillRow } from './rows'

/** The character's skills with one row changed. A skill with nothing left to say leaves the list. */
export function skillsWith(
  { skills = [] }: D20Character,
  { id, index }: SkillRow,
  change: Partial<SkillPick>,
): SkillPick[] {
  const next = { id, ranks: 0, ...(index !== null && skills[index]), ...change }
  if (next.crossClassRanks !== undefined) next.crossClassRanks = Math.min(next.crossClassRanks, next.ranks)
  const kept = next.ranks > 0 || next.specialty ? [next] : []
  return index === null ? [...skills, ...kept] : skills.toSpliced(index, 1, ...kept)
}
