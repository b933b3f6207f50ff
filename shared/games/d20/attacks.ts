import { line, lineIfAny, SOURCE, sum, type Explained, type Line, type MaybeLine } from '../../core/explained'
import type { Wear } from '../../model/gear/wear'
import { adjustable } from '../../model/sheet'
import { abilityLine } from './abilities'
import { sizeLine, type Basis } from './basis'
import { countOf, sequenceOf } from './full-attack'
import { weaponRowsOf } from './weapon-rows'

/** One way of using a carried weapon: as it comes, thrown, beside another, or in a flurry. */
export interface WeaponAttack {
  /** What `d20.attack` calls it: `spear`, `spear-thrown`. */
  id: string
  name: string
  /** The item's own identity. */
  uid?: string
  ranged: boolean
  proficient: boolean
  bonus: Explained
  /** What each attack of a full attack adds to the bonus: [0, 0, −5]. */
  sequence: number[]
  /** "1d8". Null where it is not known. */
  dice: string | null
  damageBonus: Explained
  /** Each adds 1d6 to a hit. */
  energies?: string[]
  /** Dice and bonus together: "1d8+3". */
  damage: string
  critical: string
  /** The range increment in feet. */
  range: number | null
  /** The shots carried. Null unless it is a launcher. */
  ammunition: number | null
  wear: Wear
}

export interface Attacks {
  baseAttack: Explained
  /** By base attack alone. Each is 5 lower than the one before. */
  attacksARound: number
  /** As a weapon's `sequence`, for the plain bonuses. */
  sequences: Record<'melee' | 'ranged', number[]>
  melee: Explained
  ranged: Explained
  grapple: Explained
  initiative: Explained
  weapons: WeaponAttack[]
}

export type PlainAttacks = Pick<Attacks, 'melee' | 'ranged' | 'attacksARound'>

type Attack = Pick<WeaponAttack, 'id' | 'name' | 'bonus' | 'ranged' | 'sequence'> & { weapon?: WeaponAttack }

/** Each weapon, then the plain bonuses for anything else. */
export const attacksOn = (sheet: Attacks): Attack[] => [
  ...sheet.weapons.map((weapon) => ({ ...weapon, weapon })),
  {
    id: 'melee',
    name: 'Any melee attack',
    bonus: sheet.melee,
    ranged: false,
    sequence: sheet.sequences.melee,
  },
  {
    id: 'ranged',
    name: 'Any ranged attack',
    bonus: sheet.ranged,
    ranged: true,
    sequence: sheet.sequences.ranged,
  },
]

/** It is a check of Dexterity. */
const INITIATIVE = ['initiative', 'ability-check', 'ability-check.dexterity']

const ATTACK_RATES = { good: 1, average: 3 / 4, poor: 1 / 2 }

/** What a spell adds to bring base attack up to the character's level. */
function asFighterLine({ classes, grants }: Basis): MaybeLine {
  const spell = grants.giverOf('fighters-attack')
  const short = sum(classes.map(({ level, attack }) => level - Math.floor(level * ATTACK_RATES[attack])))
  return spell && lineIfAny(spell.name, short, spell.source)
}

export function attacksOf(basis: Basis): Attacks {
  const { character, classes, grants } = basis
  const baseAttack = adjustable(
    character,
    'base-attack',
    ...classes.map(({ name, level, attack, source }) =>
      line(`${name}, level ${level}`, Math.floor(level * ATTACK_RATES[attack]), source),
    ),
    asFighterLine(basis),
  )
  const base = line('Base attack', baseAttack.value, SOURCE.srd)
  const [strength, dexterity] = [abilityLine(basis, 'strength'), abilityLine(basis, 'dexterity')]
  const plain = (way: 'melee' | 'ranged', ability: Line) =>
    adjustable(character, way, base, ability, sizeLine(basis, 1), ...grants.to(['attack', `attack.${way}`]))
  const [melee, ranged] = [plain('melee', strength), plain('ranged', dexterity)]
  const attacksARound = 1 + [6, 11, 16].filter((from) => baseAttack.value >= from).length
  const sequence = (way: 'melee' | 'ranged') =>
    sequenceOf(attacksARound, countOf(grants.to(['extra-attacks', `extra-attacks.${way}`])))
  return {
    baseAttack,
    attacksARound,
    sequences: { melee: sequence('melee'), ranged: sequence('ranged') },
    melee,
    ranged,
    grapple: adjustable(character, 'grapple', base, strength, sizeLine(basis, -4), ...grants.to(['grapple'])),
    initiative: adjustable(character, 'initiative', dexterity, ...grants.to(INITIATIVE)),
    weapons: weaponRowsOf(basis, { melee, ranged, attacksARound }),
  }
}
