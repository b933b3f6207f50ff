import {
  line,
  lineIfAny,
  partsOf,
  SOURCE,
  sum,
  type Explained,
  type Line,
  type MaybeLine,
} from '../../core/explained'
import { idFromName, signed } from '../../core/text'
import { nameIn } from '../../model/definitions/content'
import { atHand, withPowers } from '../../model/gear/carrying'
import { usedAs } from '../../model/gear/catalogue'
import { damageText } from '../../model/gear/damage'
import type { Item } from '../../model/gear/item'
import { wearOf, type Wear } from '../../model/gear/wear'
import { adjustable, adjustableOf } from '../../model/sheet'
import { abilityLine } from './abilities'
import { sizeLine, type Basis } from './basis'
import { protectionWorn } from './encumbrance'
import { choiceKey } from './feats'

/** One way of using a carried weapon. One that can be thrown has two. */
export interface WeaponAttack {
  /** What `d20.attack` calls it: `spear`, `spear-thrown`. */
  id: string
  name: string
  /** The item's own identity. */
  uid?: string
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

/** It is a check of Dexterity. */
const INITIATIVE = ['initiative', 'ability-check', 'ability-check.dexterity']

const ATTACK_RATES = { good: 1, average: 3 / 4, poor: 1 / 2 }

function strengthToDamage(basis: Basis, tags: string[], twoHanded: boolean): MaybeLine {
  const { label, amount } = abilityLine(basis, 'strength')
  if (tags.includes('crossbow')) return null
  // A plain bow feels weakness, but gains nothing from strength.
  if (tags.includes('bow')) return lineIfAny(label, Math.min(0, amount), SOURCE.srd)
  if (tags.includes('composite-bow') && amount > 0)
    return line(`${label}, bow made to match`, amount, SOURCE.ruling)
  return twoHanded && amount > 0
    ? line(`${label}, two hands`, Math.floor(amount * 1.5), SOURCE.srd)
    : lineIfAny(label, amount, SOURCE.srd)
}

function finesseLine(basis: Basis): MaybeLine {
  const giver = basis.grants.giverOf('finesse')
  const shield = protectionWorn(basis.character).find(({ kind }) => kind === 'shield')?.checkPenalty ?? 0
  const gain = abilityLine(basis, 'dexterity').amount - abilityLine(basis, 'strength').amount - shield
  return (
    giver &&
    gain > 0 &&
    line(`${giver.name}: Dexterity for Strength${shield ? ', less the shield' : ''}`, gain, giver.source)
  )
}

/** `slug` is the weapon's id on the sheet, told apart from others of its name. */
function usesOf(
  basis: Basis,
  item: Item,
  slug: string,
  plain: Pick<Attacks, 'melee' | 'ranged'>,
): WeaponAttack[] {
  const { character, content, grants, race } = basis
  const { name, plus = 0 } = item
  const entry = content.item.get(item.id ?? '')
  const figures = entry?.weapon ?? content.item.get(entry?.usedAs ?? '')?.weapon ?? {}
  const { tags = [] } = withPowers(item, content)
  const quiver = atHand(character, 'ammunition').filter((each) =>
    figures.ammunition?.includes(usedAs(each.id ?? idFromName(each.name), content)),
  )
  const [shot] = quiver
  // The magic of a launcher and of its ammunition do not add up.
  const magic =
    shot?.plus && shot.plus > plus
      ? line(shot.name, shot.plus, SOURCE.sheet)
      : lineIfAny(name, plus, SOURCE.sheet)
  const quality = magic && { ...magic, type: 'enhancement' }
  const dice = item.damage || (race.size === 'small' && figures.smallDamage) || figures.damage || null
  const model = usedAs(item.id ?? '', content)
  const choices = [name, ...(entry ? [entry.id, entry.name, model, nameIn(content, 'item', model)] : [])].map(
    choiceKey,
  )

  function use(ranged: boolean, thrown = false): WeaponAttack {
    const [way, suffix] = [ranged ? 'ranged' : 'melee', thrown ? '-thrown' : ''] as const
    const id = slug + suffix
    const names = [
      ...choices,
      item.id ?? '',
      model,
      ...tags,
      ...(ranged && figures.thrown ? ['thrown'] : []),
    ].filter(Boolean)

    const figure = (which: string, ...lines: MaybeLine[]) =>
      adjustableOf(character, item, which + suffix, `${which}:${id}`, ...lines)
    const damageBonus = figure(
      'damage',
      strengthToDamage(basis, tags, !ranged && Boolean(figures.twoHanded)),
      ...grants.to(['damage', `damage.${way}`], names),
      quality,
    )
    const standing = partsOf(plain[way])
    // What holds for any weapon is in the plain bonus already.
    const particular = grants.to(['attack', `attack.${way}`], names, (_, { weapons, chosen }) =>
      Boolean(weapons?.length || chosen),
    )
    return {
      id,
      ...(item.uid && { uid: item.uid }),
      name: thrown ? `${name}, thrown` : name,
      ranged,
      bonus: figure(
        'attack',
        ...standing,
        !ranged && tags.includes('finesse') && finesseLine(basis),
        ...particular,
        quality,
      ),
      dice,
      damageBonus,
      damage: dice ? damageText(dice, damageBonus.value) : signed(damageBonus.value),
      critical: figures.critical || '×2',
      range: ranged ? (figures.range ?? null) : null,
      ammunition: figures.ammunition?.length ? sum(quiver.map(({ quantity = 1 }) => quantity)) : null,
      wear: wearOf(item, shot),
    }
  }

  if (figures.ranged) return [use(true)]
  return figures.thrown ? [use(false), use(true, true)] : [use(false)]
}

function weaponsOf(basis: Basis, plain: Pick<Attacks, 'melee' | 'ranged'>): WeaponAttack[] {
  const taken = new Map<string, number>()
  return atHand(basis.character, 'weapon').flatMap((item) => {
    const slug = idFromName(item.name) || 'weapon'
    const count = (taken.get(slug) ?? 0) + 1
    taken.set(slug, count)
    return usesOf(basis, item, count > 1 ? `${slug}-${count}` : slug, plain)
  })
}

export function attacksOf(basis: Basis): Attacks {
  const { character, classes, grants } = basis
  const baseAttack = adjustable(
    character,
    'base-attack',
    ...classes.map(({ name, level, attack, source }) =>
      line(`${name}, level ${level}`, Math.floor(level * ATTACK_RATES[attack]), source),
    ),
  )
  const base = line('Base attack', baseAttack.value, SOURCE.srd)
  const [strength, dexterity] = [abilityLine(basis, 'strength'), abilityLine(basis, 'dexterity')]
  const plain = (way: 'melee' | 'ranged', ability: Line) =>
    adjustable(character, way, base, ability, sizeLine(basis, 1), ...grants.to(['attack', `attack.${way}`]))
  const [melee, ranged] = [plain('melee', strength), plain('ranged', dexterity)]
  return {
    baseAttack,
    attacksARound: 1 + [6, 11, 16].filter((from) => baseAttack.value >= from).length,
    melee,
    ranged,
    grapple: adjustable(character, 'grapple', base, strength, sizeLine(basis, -4), ...grants.to(['grapple'])),
    initiative: adjustable(character, 'initiative', dexterity, ...grants.to(INITIATIVE)),
    weapons: weaponsOf(basis, { melee, ranged }),
  }
}
