import { adjustable } from '../../model/sheet'
import { line, lineIfAny, SOURCE, sum, type Explained, type MaybeLine } from '../../core/explained'
import { idFromName, nameFromId, signed } from '../../core/text'
import { atHand } from '../../model/gear/carrying'
import { entryFor } from '../../character/shopping'
import { damageText } from '../../model/gear/damage'
import type { Item } from '../../model/gear/item'
import { wearOf, type Wear } from '../../model/gear/wear'
import { abilityLine } from './abilities'
import { classesOf } from './classes'
import { protectionWorn } from './encumbrance'
import { hasFeat, type HeldFeat } from './feats'
import { raceOf } from './races'
import type { D20Character } from '../../model/d20/character'

/** One way of using a carried weapon. One that can be thrown has two. */
export interface WeaponAttack {
  /** What `d20.attack` calls it: `spear`, `spear-thrown`. */
  id: string
  name: string
  ranged: boolean
  bonus: Explained
  /** "1d8". Null where it is not known. */
  dice: string | null
  damageBonus: Explained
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
  /** In a full attack. Each is 5 lower than the one before. */
  attacksARound: number
  melee: Explained
  ranged: Explained
  grapple: Explained
  initiative: Explained
  weapons: WeaponAttack[]
}

type Attack = Pick<WeaponAttack, 'id' | 'name' | 'bonus' | 'ranged'> & { weapon?: WeaponAttack }

/** Each weapon, then the plain bonuses for anything else. */
export const attacksOn = (sheet: Attacks): Attack[] => [
  ...sheet.weapons.map((weapon) => ({ ...weapon, weapon })),
  { id: 'melee', name: 'Any melee attack', bonus: sheet.melee, ranged: false },
  { id: 'ranged', name: 'Any ranged attack', bonus: sheet.ranged, ranged: true },
]

export const LATER_ATTACK = -5

/** "+11/+6/+1". */
export const fullAttack = ({ value }: Explained, attacks: number): string =>
  Array.from({ length: attacks }, (_, index) => signed(value + index * LATER_ATTACK)).join('/')

// prettier-ignore
const FINESSE = ['dagger', 'hand-axe', 'light-hammer', 'light-mace', 'rapier', 'short-sword', 'sickle', 'throwing-axe']

function strengthToDamage(
  character: D20Character,
  id: string,
  ranged: boolean,
  twoHanded: boolean,
): MaybeLine {
  const { label, amount } = abilityLine(character, 'strength')
  if (id.endsWith('crossbow')) return null
  // A plain bow feels weakness, but gains nothing from strength.
  if (id === 'long-bow' || id === 'short-bow') return lineIfAny(label, Math.min(0, amount), SOURCE.srd)
  if (id.startsWith('composite') && amount > 0)
    return line(`${label}, bow made to match`, amount, SOURCE.ruling)
  return twoHanded && !ranged && amount > 0
    ? line(`${label}, two hands`, Math.floor(amount * 1.5), SOURCE.srd)
    : lineIfAny(label, amount, SOURCE.srd)
}

function weaponsOf(character: D20Character, feats: HeldFeat[], attacks: Pick<Attacks, 'melee' | 'ranged'>) {
  const shieldPenalty = protectionWorn(character).find(({ kind }) => kind === 'shield')?.checkPenalty ?? 0
  const finesse =
    abilityLine(character, 'dexterity').amount - abilityLine(character, 'strength').amount - shieldPenalty
  const taken = new Map<string, number>()
  const usesOf = (item: Item): WeaponAttack[] => {
    const { id: kind = '', name, plus = 0 } = item
    const entry = entryFor(kind, 'd20')
    const figures = entry?.weapon
    const quiver = atHand(character, 'ammunition').filter((each) =>
      figures?.ammunition?.includes(each.id ?? idFromName(each.name)),
    )
    const [shot] = quiver
    const slug = idFromName(name) || 'weapon'
    const count = (taken.get(slug) ?? 0) + 1
    taken.set(slug, count)
    const featFor = (feat: string) => hasFeat(feats, feat, name, ...(entry ? [entry.id, entry.name] : []))
    const use = (ranged: boolean, thrown = false): WeaponAttack => {
      const id = `${slug}${count > 1 ? `-${count}` : ''}${thrown ? '-thrown' : ''}`
      // The magic of a launcher and of its ammunition do not add up.
      const quality =
        shot?.plus && shot.plus > plus
          ? line(shot.name, shot.plus, SOURCE.sheet)
          : lineIfAny(name, plus, SOURCE.sheet)
      const dice = item.damage || (raceOf(character).small ? figures?.smallDamage : figures?.damage) || null
      const damageBonus = adjustable(
        character,
        `damage:${id}`,
        strengthToDamage(character, kind, ranged, figures?.twoHanded ?? false),
        featFor('weapon-specialization') && line('Weapon Specialization', 2, SOURCE.srd),
        quality,
      )
      return {
        id,
        name: thrown ? `${name}, thrown` : name,
        ranged,
        bonus: adjustable(
          character,
          `attack:${id}`,
          ...attacks[ranged ? 'ranged' : 'melee'].lines,
          !ranged &&
            finesse > 0 &&
            FINESSE.includes(kind) &&
            hasFeat(feats, 'weapon-finesse') &&
            line(
              `Weapon Finesse: Dexterity for Strength${shieldPenalty ? ', less the shield' : ''}`,
              finesse,
              SOURCE.srd,
            ),
          ranged &&
            character.race === 'halfling' &&
            (figures?.thrown || kind === 'sling') &&
            line('Halfling', 1, SOURCE.srd),
          featFor('weapon-focus') && line('Weapon Focus', 1, SOURCE.srd),
          quality,
        ),
        dice,
        damageBonus,
        damage: dice ? damageText(dice, damageBonus.value) : signed(damageBonus.value),
        critical: figures?.critical ?? '×2',
        range: ranged ? (figures?.range ?? null) : null,
        ammunition: figures?.ammunition ? sum(quiver.map(({ quantity = 1 }) => quantity)) : null,
        wear: wearOf(item, shot),
      }
    }
    if (figures?.ranged) return [use(true)]
    return figures?.thrown ? [use(false), use(true, true)] : [use(false)]
  }
  return atHand(character, 'weapon').flatMap(usesOf)
}

export function attacksOf(character: D20Character, feats: HeldFeat[]): Attacks {
  const baseAttack = adjustable(
    character,
    'base-attack',
    ...classesOf(character).map(({ id, level, attack }) =>
      line(`${nameFromId(id)}, level ${level}`, Math.floor(level * attack), SOURCE.srd),
    ),
  )
  const base = line('Base attack', baseAttack.value, SOURCE.srd)
  const size = (amount: number) => raceOf(character).small && line('Small', amount, SOURCE.srd)
  const [strength, dexterity] = [abilityLine(character, 'strength'), abilityLine(character, 'dexterity')]
  const melee = adjustable(character, 'melee', base, strength, size(1))
  const ranged = adjustable(character, 'ranged', base, dexterity, size(1))
  return {
    baseAttack,
    attacksARound: 1 + [6, 11, 16].filter((from) => baseAttack.value >= from).length,
    melee,
    ranged,
    grapple: adjustable(character, 'grapple', base, strength, size(-4)),
    initiative: adjustable(
      character,
      'initiative',
      dexterity,
      hasFeat(feats, 'improved-initiative') && line('Improved Initiative', 4, SOURCE.srd),
    ),
    weapons: weaponsOf(character, feats, { melee, ranged }),
  }
}
