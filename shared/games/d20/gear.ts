import { withFields } from '../../core/plain-data'
import type { D20Character } from '../../model/d20/character'
import { ask, optionsFor } from '../../model/form'
import type { GearRules } from '../../model/game'
import { itemOf } from '../../model/gear/catalogue'
import { coinValues } from '../../model/gear/coins'
import { COMMON_TAGS } from '../common/magic-items'
import { raceOf } from './basis'

/** The SRD quarters the weight of these for a Small character. */
// prettier-ignore
const MADE_TO_SIZE = ['backpack', 'bedroll', 'belt-pouch', 'sack', 'tent', 'trail-rations', 'waterskin', 'winter-blanket']

const optional = { optional: true }

const PROTECTION = [
  ask.number('armorBonus', 'Bonus to AC', 0, 20, optional),
  ask.number('maxDexterity', 'Highest Dexterity bonus', 0, 20, optional),
  ask.number('checkPenalty', 'Check penalty', 0, 20, optional),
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
}

export const GEAR: GearRules<D20Character> = {
  coins: coinValues(1000),
  rareCoins: ['ep'],
  pace: { label: 'Speed', unit: ' ft' },
  protection: (kind) => (kind === 'armor' ? [...PROTECTION, BULK] : kind === 'shield' ? PROTECTION : []),
  flawed: ({ kind, armorBonus = 0 }) => ({ armorBonus: kind === 'shield' ? 0 : Math.max(0, armorBonus - 2) }),
  tags: { ...COMMON_TAGS, ...WEAPON_TAGS },
  weaponKinds: { thrown: 'Anything thrown', ...WEAPON_TAGS },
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
