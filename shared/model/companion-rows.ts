// A companion on its owner's sheet: its stat block, with each number explained.
import { broughtTo, line, SOURCE, type Explained, type MaybeLine } from '../core/explained'
import { idFromName } from '../core/text'
import type { CharacterBase } from './character-base'
import { companionKeyStem, type Companion, type CompanionFigures } from './companion'
import type { Creature, Strike } from './creature'
import { displayName } from './describe'
import { damageDice, damageText } from './gear/damage'
import type { CheckChoice } from './procedure'
import { adjustable, type LifeState } from './sheet'
import type { Size } from './size'

export interface CompanionAttack extends Pick<Strike, 'name' | 'count' | 'plus' | 'instead'> {
  /** What its game's procedure calls it. */
  id: string
  toHit: Explained
  /** "1d6". Empty for a fixed amount, and as typed where that is no plain dice. */
  dice: string
  damageBonus: Explained
  damage: string
  roll: CheckChoice
}

export interface CompanionRow extends Pick<CompanionFigures, 'speeds' | 'food' | 'water'> {
  uid: string
  name: string
  /** Its creature's name. Null for one that is wholly typed in. */
  kind: string | null
  /** The name of the feature that it grows with. */
  role: string | null
  size: Size
  hitDice: string
  hitPoints: { max: Explained; current: number; state: LifeState | null }
  ac: Explained
  movement: Explained
  initiative: Explained | null
  abilities: Record<string, Explained>
  saves: Record<string, Explained>
  skills: Record<string, Explained>
  attacks: CompanionAttack[]
  /** "trip", "scent", "evasion". */
  specials: string[]
  /** The hit points that a night's sleep brings back. */
  healing: number
  animal: boolean
  /** It is alive, at hand, and able to go over land. */
  travels: boolean
}

/** One number of this companion, from its stat block and these lines. */
export type Figuring = (key: string, listed: number, ...more: MaybeLine[]) => Explained

/** What a game adds to the plain stat block. */
export interface Growth extends Partial<
  Pick<CompanionRow, 'role' | 'hitDice' | 'abilities' | 'specials' | 'healing'>
> {
  /** The lines that it adds to the number of this key: `ac`, `save.will`, `skill.hide`. */
  to?(key: string): MaybeLine[]
  /** In place of the stat block's. */
  hitPoints?: MaybeLine[]
  strikes?: (Strike & { hit: MaybeLine[]; hurt: MaybeLine[] })[]
}

export interface CompanionRules {
  creatures: Creature[]
  /** What one that is typed in starts as. */
  blank: CompanionFigures
  attackProcedure: string
  stateAt(hitPoints: number): LifeState | null
}

export function figuresOf(
  { creature, figures }: Companion,
  { creatures, blank }: Pick<CompanionRules, 'creatures' | 'blank'>,
): CompanionFigures {
  return { ...(creatures.find(({ id }) => id === creature) ?? blank), ...figures } as CompanionFigures
}

const mapped = (record: Record<string, number> = {}, number: (id: string, value: number) => Explained) =>
  Object.fromEntries(Object.entries(record).map(([id, value]) => [id, number(id, value)]))

export function companionRows(
  character: CharacterBase,
  rules: CompanionRules,
  grow: (companion: Companion, block: CompanionFigures, figure: Figuring) => Growth = () => ({}),
): CompanionRow[] {
  return (character.companions ?? []).map((companion, place) => {
    const uid = companion.uid ?? String(place + 1)
    const [kind, block] = [
      rules.creatures.find(({ id }) => id === companion.creature),
      figuresOf(companion, rules),
    ]
    const isListed = kind && !companion.figures
    const source = !isListed ? SOURCE.sheet : kind.source === SOURCE.srd ? SOURCE.srd : SOURCE.unconfirmed
    const own = (key: string, ...lines: MaybeLine[]) =>
      adjustable(character, companionKeyStem(uid) + key, ...lines)
    const figure: Figuring = (key, listed, ...more) =>
      own(key, line(isListed ? kind.name : 'Its stat block', listed, source), ...more)
    const growth = grow(companion, block, figure)
    const grown = (key: string, listed: number) => figure(key, listed, ...(growth.to?.(key) ?? []))

    const rolled = growth.hitPoints
      ? own('hit-points', ...growth.hitPoints)
      : grown('hit-points', block.hitPoints)
    const max = { ...rolled, ...broughtTo(rolled, Math.max(1, rolled.value), 'Never below 1', SOURCE.ruling) }
    const current = max.value - (companion.damage ?? 0)
    const state = companion.dead ? 'dead' : rules.stateAt(current)

    const strikes = growth.strikes ?? block.attacks.map((each) => ({ ...each, hit: [], hurt: [] }))
    const attacks = strikes.map(({ name, count, plus, instead, ...strike }, index): CompanionAttack => {
      const key = `${idFromName(name)}-${index + 1}`
      const plain = damageDice(strike.damage)
      const dice = !plain ? strike.damage : plain.count ? `${plain.count}d${plain.sides}` : ''
      const damageBonus = figure(`damage.${key}`, plain?.add ?? 0, ...strike.hurt)
      return {
        id: `${uid}.${index + 1}`,
        name,
        count,
        ...(plus && { plus }),
        ...(instead && { instead }),
        toHit: figure(`attack.${key}`, strike.toHit, ...strike.hit),
        dice,
        damageBonus,
        damage: dice ? damageText(dice, damageBonus.value) : String(Math.max(0, damageBonus.value)),
        roll: { procedure: rules.attackProcedure, with: { attack: `${uid}.${index + 1}` } },
      }
    })

    return {
      uid,
      name: companion.name.trim() || (kind?.name ?? displayName(companion)),
      kind: kind?.name ?? null,
      role: growth.role ?? null,
      size: block.size,
      hitDice: growth.hitDice ?? block.hitDice,
      hitPoints: { max, current, state },
      ac: grown('ac', block.ac),
      movement: grown('movement', block.movement),
      ...(block.speeds && { speeds: block.speeds }),
      initiative: block.initiative === undefined ? null : grown('initiative', block.initiative),
      abilities: growth.abilities ?? {},
      saves: mapped(block.saves, (id, value) => grown(`save.${id}`, value)),
      skills: mapped(block.skills, (id, value) => grown(`skill.${id}`, value)),
      attacks,
      specials: [...(block.specialAttacks ?? []), ...(block.qualities ?? []), ...(growth.specials ?? [])],
      healing: growth.healing ?? 1,
      food: block.food,
      water: block.water,
      animal: block.animal ?? false,
      travels: state !== 'dead' && !companion.away && !block.waterOnly,
    }
  })
}
