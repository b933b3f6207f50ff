// Attacks a round: Player's Handbook, Tables 15, 35 and 45.
import { explained, line, lineIfAny, SOURCE, type MaybeLine } from '../../core/explained'
import { nameFromId } from '../../core/text'
import { classesInUse, levelIn, levelOf } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

export const isBow = (id: string): boolean => /(^|-)bow$/.test(id)

// prettier-ignore
const RATE_OF_FIRE = new Map([['blowgun', 2], ['dagger', 2], ['dart', 3], ['heavy-crossbow', 0.5], ['knife', 2], ['staff-sling', 2]])

/** At levels 1 to 6, 7 to 12, and 13 up. */
const WARRIOR = [1, 1.5, 2]
const SPECIALIST = [1.5, 2, 2.5]
const SPECIALIST_MISSILES = new Map([
  ['light-crossbow', [1, 1.5, 2]],
  ['heavy-crossbow', [0.5, 1, 1.5]],
  ['dagger', [3, 4, 5]],
  ['dart', [4, 5, 6]],
])

const atLevel = (rates: number[], level: number) => rates[Math.min(2, Math.floor((level - 1) / 6))]!

export function attackLines(
  character: Adnd2eCharacter,
  id: string,
  missile: boolean,
  specialist: boolean,
): MaybeLine[] {
  const [warrior] = classesInUse(character)
    .filter(({ group }) => group === 'warrior')
    .sort((a, b) => b.level - a.level)
  const usual = missile
    ? explained(line('Rate of fire', isBow(id) ? 2 : (RATE_OF_FIRE.get(id) ?? 1), SOURCE.handbook))
    : explained(
        line('One attack', 1, SOURCE.handbook),
        warrior &&
          lineIfAny(
            `${nameFromId(warrior.id)}, level ${warrior.level}`,
            atLevel(WARRIOR, warrior.level) - 1,
            SOURCE.handbook,
          ),
      )
  if (!specialist || isBow(id)) return usual.lines
  const rates = (missile && SPECIALIST_MISSILES.get(id)) || SPECIALIST
  const rate = atLevel(rates, levelIn(character, 'fighter') || levelOf(character))
  return [...usual.lines, lineIfAny('Specialist', Math.max(0, rate - usual.value), SOURCE.handbook)]
}

/** "3/2" is three attacks in two rounds. */
export const rateText = (attacks: number): string =>
  Number.isInteger(attacks) ? String(attacks) : `${attacks * 2}/2`
