import { withFields } from '../../core/plain-data'
import type { D20Character } from '../../model/d20/character'
import type { ItemDefinition } from '../../model/definitions/common'
import type { Content } from '../../model/definitions/content'
import { ask, optionsFor, optionsNamed, type FormField } from '../../model/form'
import type { GearRules } from '../../model/game'
import { itemOf } from '../../model/gear/catalogue'
import { coinValues, gp } from '../../model/gear/coins'
import type { Item } from '../../model/gear/item'
import { COMMON_TAGS } from '../common/magic-items'
import { basisOf, raceOf } from './basis'
import { armOf, isBow, isUntrainedWith } from './proficiency'

/** The SRD quarters the weight of these for a Small character. */
// prettier-ignore
const MADE_TO_SIZE = ['backpack', 'bedroll', 'belt-pouch', 'sack', 'tent', 'trail-rations', 'waterskin', 'winter-blanket']

const optional = { optional: true }

const PROTECTION = [
  ask.number('armorBonus', 'Bonus to AC', 0, 20, optional),
  ask.number('maxDexterity', 'Highest Dexterity bonus', 0, 20, optional),
  ask.number('checkPenalty', 'Check penalty', 0, 20, {
    ...optional,
    hint: 'Masterwork or magic takes 1 off this.',
  }),
  ask.number('arcaneFailure', 'Arcane spell failure', 0, 100, { ...optional, unit: '%' }),
]
const BULK = ask.choice('bulk', 'Bulk', optionsFor(['light', 'medium', 'heavy']), { none: 'Not said: light' })

const WEAPON_TAGS = {
  finesse: 'A weapon for finesse',
  light: 'A light weapon',
  bow: 'A plain bow',
  'composite-bow': 'A composite bow',
  crossbow: 'A crossbow',
  sling: 'A sling',
  unarmed: 'An unarmed strike',
  monk: 'A monk’s weapon',
}

/** What a weapon can be or do, but no bonus asks about. */
const WEAPON_POWERS = {
  'hand-and-a-half': 'Martial in two hands',
  harmless: 'Doing no damage',
  'keen-edge': 'Keen',
  flaming: 'Flaming',
  frost: 'Frost',
  shock: 'Shock',
  speed: 'Of speed',
  distance: 'Of distance',
}

const WAYS_OF_USE = {
  thrown: 'Anything thrown',
  'two-handed': 'In two hands',
  'main-hand': 'The main of two weapons',
  'off-hand': 'The second of two weapons',
  flurry: 'In a flurry',
  natural: 'A claw, bite or the like',
}

export const MASTERWORK = ask.plain('flag', 'masterwork', 'Masterwork')

function gripField(item: Item, content: Content): FormField[] {
  const arm = armOf(item, content)
  const { figures, tags } = arm
  const fitsTwoHands = !figures.ranged && !tags.includes('light') && !tags.includes('unarmed')
  const grips = {
    ...(!figures.twoHanded &&
      !isBow(arm) && {
        main: 'Main hand, of two weapons',
        off: 'Off hand, of two weapons',
        ...(fitsTwoHands && { 'two-hands': 'Both hands' }),
      }),
    ...(figures.otherEnd && { 'both-ends': 'To strike with both ends' }),
  }
  const options = optionsNamed(grips)
  return options.length ? [ask.choice('grip', 'Held', options, { none: 'As usual' })] : []
}

function particulars(item: Item, content: Content): FormField[] {
  const { kind = 'gear' } = item
  if (kind === 'gear' || kind === 'clothing') return []
  const rating = ask.number('strengthRating', 'Strength rating', 0, 20, {
    ...optional,
    hint: 'With none, it matches its owner.',
  })
  return [
    ...(kind === 'weapon' ? gripField(item, content) : []),
    ...(armOf(item, content).tags.includes('composite-bow') ? [rating] : []),
    MASTERWORK,
  ]
}

function masterworkPrice({
  kind,
  price,
  masterwork,
  plus,
  quantity = 1,
  weapon,
}: ItemDefinition): number | null {
  if (price === undefined || masterwork || plus || kind === 'gear' || kind === 'clothing') return null
  if (kind === 'armor' || kind === 'shield') return price + gp(150)
  // Shuriken are sold by the handful, and made as ammunition is.
  if (kind === 'ammunition' || quantity > 1) return price + gp(6 * quantity)
  return price + gp(weapon?.otherEnd ? 600 : 300)
}

export const GEAR: GearRules<D20Character> = {
  coins: coinValues(1000),
  rareCoins: ['ep'],
  pace: { label: 'Speed', unit: ' ft' },
  protection: (kind) => (kind === 'armor' ? [...PROTECTION, BULK] : kind === 'shield' ? PROTECTION : []),
  particulars,
  masterworkPrice,
  isUntrainedWith: (item, character, rules) => isUntrainedWith(basisOf(character, rules), item),
  drinking: 'd20.potion',
  flawed: ({ kind, armorBonus = 0 }) => ({ armorBonus: kind === 'shield' ? 0 : Math.max(0, armorBonus - 2) }),
  tags: {
    ...COMMON_TAGS,
    ...WEAPON_TAGS,
    ...WEAPON_POWERS,
    buckler: 'A buckler',
    'tower-shield': 'A tower shield',
    'teaches-bows': 'Training with bows',
  },
  weaponKinds: { ...WAYS_OF_USE, ...WEAPON_TAGS },
  damageHint: 'Such as 1d8.',
  doubtAbout: () => null,

  itemFor(character, definition, content) {
    const { id, kind, weapon } = definition
    const item = itemOf(definition)
    if (raceOf(character, content).size !== 'small') return item
    const share = kind !== 'gear' ? 1 / 2 : MADE_TO_SIZE.includes(id) ? 1 / 4 : 1
    return withFields(item, { weight: (item.weight ?? 0) * share, damage: weapon?.smallDamage })
  },
}
