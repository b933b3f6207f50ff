import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { ask, optionsNamed } from '../../model/form'
import type { GearRules } from '../../model/game'
import { itemOf } from '../../model/gear/catalogue'
import { coinValues } from '../../model/gear/coins'
import type { Item } from '../../model/gear/item'
import { COMMON_TAGS } from '../common/magic-items'
import { armorTypeOf } from './armor-limits'
import { basisOf } from './basis'
import { WEAPON_TAGS } from './weapon-kinds'
import { isUntrainedWith } from './weapons'

export const ARMOR_TYPE_NAMES: Record<NonNullable<Item['armorType']>, string> = {
  leather: 'Leather',
  padded: 'Padded or studded leather',
  hide: 'Hide',
  elven: 'Elven chain',
  chain: 'Chain, ring or scale mail',
  plate: 'Splint, banded or plate',
}

/** Rules without a figure that a worn item turns on. */
const POWERS = {
  archery: 'Bracers of archery',
  defenceless: 'A curse that leaves AC 10',
  'ignores-load': 'A stride that no load slows',
  'own-poison-save': 'A bonus against poison in place of Health’s',
}

const ARMOR_FIELDS = [
  ask.number('ac', 'Armour Class', -10, 10, { optional: true, hint: 'Before any magic bonus.' }),
  ask.choice('armorType', 'Kind of armour', optionsNamed(ARMOR_TYPE_NAMES), {
    none: 'Judge by its AC',
    hint: 'It decides what a thief, ranger or druid can do in it.',
  }),
]

export const GEAR: GearRules<Adnd2eCharacter> = {
  coins: coinValues(500),
  rareCoins: [],
  pace: { label: 'Movement', unit: '' },
  protection: (kind) =>
    kind === 'armor'
      ? ARMOR_FIELDS
      : kind === 'shield'
        ? [ask.number('armorBonus', 'Bonus to AC', 0, 20, { optional: true })]
        : [],
  flawed: ({ kind, ac = 10 }) => (kind === 'armor' ? { ac: Math.min(10, ac + 2) } : { armorBonus: 0 }),
  tags: { ...COMMON_TAGS, ...POWERS, ...WEAPON_TAGS },
  weaponKinds: { thrown: 'Anything thrown', ...WEAPON_TAGS },
  isUntrainedWith: (item, character, rules) => isUntrainedWith(basisOf(character, rules), item),
  drinking: 'potion',
  damageHint: 'Such as 1d8 / 1d12.',
  doubtAbout: (item, content) =>
    item.kind === 'armor' && !item.armorType && !content.item.has(item.id ?? '')
      ? `What kind of armour is it? Until you say, it counts as ${ARMOR_TYPE_NAMES[armorTypeOf(item)].toLowerCase()}.`
      : null,
  itemFor: (_, definition) => itemOf(definition),
}
