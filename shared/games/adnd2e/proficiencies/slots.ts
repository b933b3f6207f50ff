import { lookUp } from '../../../core/bands'
import { budget, type Budget } from '../../../core/budget'
import { line, lineIfAny, SOURCE, sum, type MaybeLine } from '../../../core/explained'
import { problem, type Problem } from '../../../core/problems'
import { capitalised, plural } from '../../../core/text'
import type { ClassGroup } from '../../../model/adnd2e/definitions'
import type { Content } from '../../../model/definitions/content'
import type { SlotRow } from '../../../model/house-rules'
import { adjustable } from '../../../model/sheet'
import { INTELLIGENCE } from '../ability-tables'
import type { Basis } from '../basis'
import { isBow } from '../weapon-kinds'
import type { HeldProficiency } from './held'

export type Pool = 'weapon' | 'nonweapon'

export const SLOT_TABLES: Record<Pool, Record<ClassGroup, SlotRow>> = {
  weapon: {
    warrior: { initial: 4, every: 3 },
    wizard: { initial: 1, every: 6 },
    priest: { initial: 2, every: 4 },
    rogue: { initial: 2, every: 4 },
  },
  nonweapon: {
    warrior: { initial: 3, every: 3 },
    wizard: { initial: 4, every: 3 },
    priest: { initial: 4, every: 3 },
    rogue: { initial: 3, every: 4 },
  },
}

export type Slots = Record<Pool, Budget>

const largest = <T extends { amount: number }>(lines: T[]): T | undefined =>
  lines.toSorted((a, b) => b.amount - a.amount)[0]

/** Multi-class: the largest start and the fastest gain. Dual-class: the first class's start, and every class's gains. */
function classLines(pool: Pool, { classes: known, rules }: Basis): MaybeLine[] {
  const classes = known.map((held) => {
    const own = rules.slots?.[pool]?.[held.group]
    return {
      ...held,
      ...(own ?? SLOT_TABLES[pool][held.group]),
      source: own ? SOURCE.houseRule : SOURCE.handbook,
    }
  })
  const former = classes.filter((each) => each.former)
  const starts = (former.length ? former.slice(0, 1) : classes).map((each) =>
    line(capitalised(each.group), each.initial, each.source),
  )
  const gains = classes.map(({ name, level, every, source }) =>
    line(`${name} level ${level}, one every ${every}`, Math.floor(level / every), source),
  )
  return [largest(starts), ...(former.length ? gains : [largest(gains)]).filter((gain) => gain?.amount)]
}

export const weaponCost = (
  { id, specialized }: { id: string; specialized?: boolean },
  content: Content,
): number => (!specialized ? 1 : isBow(id, content) ? 3 : 2)

export function slotsOf(basis: Basis, rows: HeldProficiency[]): Slots {
  const { character, typed: abilities, rules, content } = basis
  const knowledge = lookUp(INTELLIGENCE.bonusSlots, abilities.knowledge)
  const onWeapons = sum((character.weaponProficiencies ?? []).map((held) => weaponCost(held, content)))
  const weaponTotal = (lent: number) =>
    adjustable(
      character,
      'slots.weapon',
      ...classLines('weapon', basis),
      lineIfAny('From Knowledge', lent, SOURCE.houseRule),
    )
  const lent = rules.knowledgeSlotsForWeapons
    ? Math.min(knowledge, Math.max(0, onWeapons - weaponTotal(0).value))
    : 0
  const nonweaponTotal = adjustable(
    character,
    'slots.nonweapon',
    ...classLines('nonweapon', basis),
    lineIfAny(`Knowledge ${abilities.knowledge}`, knowledge, SOURCE.handbook),
    lineIfAny('Spent on weapons', -lent, SOURCE.houseRule),
  )
  return {
    weapon: budget(weaponTotal(lent), onWeapons),
    nonweapon: budget(nonweaponTotal, sum(rows.map(({ cost }) => cost))),
  }
}

export const slotProblems = (slots: Slots): Problem[] =>
  Object.entries(slots)
    .filter(([, { left }]) => left < 0)
    .map(([pool, { left, spent, total }]) =>
      problem(
        'over-budget',
        pool,
        `${plural(-left, `${pool} slot`)} over budget: ${spent} spent of ${total.value}.`,
        -left,
      ),
    )
