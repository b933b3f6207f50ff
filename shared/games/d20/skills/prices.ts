// A rank costs what the class of its level pays, and what was paid stays paid.
import { withFields } from '../../../core/plain-data'
import type { D20Character, SkillPick } from '../../../model/d20/character'
import type { HouseRules } from '../../../model/house-rules'
import type { Basis } from '../basis'
import { levelOf, levelsOf } from '../classes'
import { d20Sheet } from '../sheet'
import type { SkillName } from './list'
import { classesWith } from './rows'

/** Writes down what each skill's ranks cost, before another class could change the default. */
export function withPricesKept(character: D20Character, rules: HouseRules): D20Character {
  const rows = d20Sheet(character, rules).skills
  const skills = character.skills?.map((pick, index) => ({
    ...pick,
    crossClassRanks: rows.find((row) => row.index === index)!.crossClassRanks,
  }))
  return withFields(character, { skills })
}

/**
 * A new rank is priced by the class of the latest level that was taken here.
 * On a sheet copied from paper that is not known, and any of its classes will do.
 */
export function isDoublePriced(basis: Basis, skill: SkillName): boolean {
  const { character } = basis
  const teachers = classesWith(basis, skill)
  return character.levels?.length === levelOf(character)
    ? !teachers.includes(levelsOf(character).at(-1)!.class)
    : !teachers.length
}

export function withRanks(basis: Basis, pick: SkillPick, ranks: number): SkillPick {
  const doubled = isDoublePriced(basis, pick)
  const usual = (count: number) => (classesWith(basis, pick).length ? 0 : count)
  const before = Math.min(pick.ranks, pick.crossClassRanks ?? usual(pick.ranks))
  const crossClassRanks = Math.min(ranks, Math.max(0, before + (doubled ? ranks - pick.ranks : 0)))
  const worthKeeping = pick.crossClassRanks !== undefined || crossClassRanks !== usual(ranks)
  return { ...pick, ranks, ...(worthKeeping && { crossClassRanks }) }
}
