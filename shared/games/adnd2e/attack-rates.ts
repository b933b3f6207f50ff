// Attacks a round: Player's Handbook, Tables 15, 35 and 45.
import { explained, line, lineIfAny, plus, SOURCE, type Explained } from '../../core/explained'
import type { Basis } from './basis'
import { levelOf } from './classes'
import { isBow } from './weapon-kinds'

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

export function attacksARound(
  { character, inUse, content, grants }: Basis,
  id: string,
  missile: boolean,
  specialist: boolean,
): Explained {
  const bow = isBow(id, content)
  const [warrior] = inUse.filter(({ group }) => group === 'warrior').sort((a, b) => b.level - a.level)
  const usual = missile
    ? explained(line('Rate of fire', bow ? 2 : (RATE_OF_FIRE.get(id) ?? 1), SOURCE.handbook))
    : explained(
        line('One attack', 1, SOURCE.handbook),
        warrior &&
          lineIfAny(
            `${warrior.name}, level ${warrior.level}`,
            atLevel(WARRIOR, warrior.level) - 1,
            SOURCE.handbook,
          ),
      )
  const rates = (missile && SPECIALIST_MISSILES.get(id)) || SPECIALIST
  const rate =
    specialist && !bow
      ? atLevel(rates, inUse.find(({ specialises }) => specialises)?.level ?? levelOf(character))
      : 0
  const trained = plus(
    usual,
    lineIfAny('Specialist', Math.max(0, rate - usual.value), SOURCE.handbook),
    ...grants.to(['attacks']),
  )
  return grants.multiplied(trained, 'attacks', 0.5)
}

/** "3/2" is three attacks in two rounds. */
export const rateText = (attacks: number): string =>
  Number.isInteger(attacks) ? String(attacks) : `${attacks * 2}/2`
