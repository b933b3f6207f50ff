import {
  broughtTo,
  explained,
  line,
  lineIfAny,
  lowering,
  partsOf,
  SOURCE,
  type Explained,
} from '../../core/explained'
import type { ClassGroup } from '../../model/adnd2e/definitions'
import { worn } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import { adjustable } from '../../model/sheet'
import { balanceAc } from './ability-bonuses'
import type { Basis } from './basis'
import { loadPenalty } from './encumbrance'
import { withBestProtection } from './sole-protection'

const THAC0_GAIN: Record<ClassGroup, (levelsGained: number) => number> = {
  warrior: (gained) => gained,
  priest: (gained) => 2 * Math.floor(gained / 3),
  rogue: (gained) => Math.floor(gained / 2),
  wizard: (gained) => Math.floor(gained / 3),
}

const BEST_AC = -10

export function thac0Of({ character, inUse, grants }: Basis): Explained {
  const spell = grants.giverOf('fighters-attack')
  const asFighter = spell
    ? inUse.map(({ level }) => ({ name: spell.name, group: 'warrior' as const, level }))
    : []
  const [best] = [...inUse, ...asFighter]
    .flatMap(
      ({ name, group, level }) =>
        lineIfAny(`${name}, level ${level}`, -THAC0_GAIN[group](level - 1), SOURCE.handbook) ?? [],
    )
    .sort((a, b) => a.amount - b.amount)
  return adjustable(character, 'thac0', line('At first level', 20, SOURCE.handbook), best)
}

const protects = ({ quality }: Item) => quality !== 'unusable' && quality !== 'useless'

export function armorClassOf(basis: Basis): Explained {
  const {
    character,
    abilities: { balance },
    grants,
  } = basis
  const covering = (type: 'armor' | 'shield', points: (item: Item) => number) =>
    worn(character, type)
      .filter(protects)
      .flatMap((item) => lineIfAny(item.name, points(item) + (item.plus ?? 0), SOURCE.sheet) ?? [])
      .map((each) => ({ ...each, type }))
  const covered = [
    ...covering('armor', ({ ac = 10 }) => 10 - ac),
    ...covering('shield', ({ armorBonus = 1 }) => armorBonus),
  ]
  const protection = withBestProtection([...covered, ...grants.to(['ac'])])
  const agility = lineIfAny(`Balance ${balance}`, balanceAc(balance), SOURCE.handbook)
  const offGuard = grants.giverOf('no-dexterity') ?? grants.giverOf('caught-out')
  const ac = explained(
    line('Unarmoured', 10, SOURCE.handbook),
    ...lowering(protection.slice(0, covered.length)),
    agility && offGuard && agility.amount < 0 ? { ...agility, reason: offGuard.name.toLowerCase() } : agility,
    ...lowering(protection.slice(covered.length)),
    ...loadPenalty(basis, 'ac'),
  )
  const curse = grants.giverOf('defenceless')
  if (curse)
    return adjustable(
      character,
      'ac',
      ...partsOf(broughtTo(ac, Math.max(10, ac.value), curse.name, SOURCE.guide)),
    )
  return adjustable(
    character,
    'ac',
    ...partsOf(broughtTo(ac, Math.max(BEST_AC, ac.value), 'Never better than −10', SOURCE.guide)),
  )
}

/** What is added to the d10, on which the lowest goes first. */
export const initiativeOf = ({ character, grants }: Basis): Explained =>
  adjustable(character, 'initiative', ...lowering(grants.to(['initiative'])))
