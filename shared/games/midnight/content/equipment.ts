// Prices are in value points, and one of those stands in for a gold piece.
import { withoutUndefined } from '../../../core/plain-data'
import { idFromName } from '../../../core/text'
import type { ItemDefinition, WeaponFigures } from '../../../model/definitions/common'
import { equipment, gear } from '../../../model/definitions/entries'
import { gp } from '../../../model/gear/coins'

/** The SRD's step down for a Small wielder. */
const SMALLER: Record<string, string> = {
  '1d2': '1',
  '1d4': '1d3',
  '1d6': '1d4',
  '1d8': '1d6',
  '1d10': '1d8',
  '1d12': '1d10',
  '2d8': '2d6',
}

const LIGHT = { tags: ['light', 'finesse'] }
const SIMPLE = { category: 'simple' } as const
const TWO_HANDS = { twoHanded: true }

const weapon = (
  name: string,
  price: number,
  [damage, critical]: [string, string],
  weight: number,
  text: string | undefined,
  use: WeaponFigures = {},
  more: Partial<ItemDefinition> = {},
) =>
  equipment('weapon', idFromName(name), name, weight, gp(price), {
    text,
    ...more,
    weapon: withoutUndefined({
      damage,
      smallDamage: SMALLER[damage],
      critical,
      category: 'exotic' as const,
      ...use,
    }),
  })

// prettier-ignore
export const EQUIPMENT: ItemDefinition[] = [
  weapon('Atharak', 2, ['1d6', '×2'], 4, 'Has reach, or is a double weapon. It can trip', { ...TWO_HANDS, otherEnd: { damage: '1d6', smallDamage: '1d4' } }),
  weapon('Cedeku', 15, ['1d6', '19–20/×2'], 3, '+2 to disarm', {}, LIGHT),
  weapon('Crafted vardatch', 312, ['1d10', '19–20/×2'], 10, 'Can strike for ×3 instead. It takes Strength 13', {}, { masterwork: true }),
  weapon('Dornish horse spear', 8, ['1d10', '×3'], 12, 'Double damage when set, or in a mounted charge', TWO_HANDS),
  weapon('Farmer’s rope', 0, ['1d2', '×2'], 5, '+2 to aid another', SIMPLE, LIGHT),
  weapon('Fighting knife', 3, ['1d6', '19–20/×3'], 2, undefined, {}, LIGHT),
  weapon('Great sling', 3, ['1d6', '×2'], 1, 'It takes both hands', { ...SIMPLE, ranged: true, range: 60, ammunition: ['sling-bullet'] }, { tags: ['sling'] }),
  weapon('Greater vardatch', 10, ['2d8', '×2'], 16, 'It takes Strength 16', TWO_HANDS),
  weapon('Halfling lance', 10, ['1d8', '×3'], 5, 'Has reach, and takes one hand on a wogren. Double damage when set or charging', TWO_HANDS),
  weapon('Icewood longbow', 500, ['1d8', '×3'], 4, 'Adds its archer’s Strength', { ranged: true, range: 120, ammunition: ['arrow'] }, { tags: ['composite-bow'], masterwork: true }),
  weapon('Inutek', 2, ['1d6', '×2'], 6, 'Can trip from a distance. One source gives it 1d3', { thrown: true, ranged: true, range: 20 }),
  weapon('Sarcosan lance', 20, ['1d8', '×3'], 4, 'Has reach, and takes one hand when mounted. Double damage in a charge', { ...TWO_HANDS, thrown: true, range: 20 }),
  weapon('Sepi', 3, ['1d6', '18–20/×2'], 2, 'One source gives it 1d4', {}, LIGHT),
  weapon('Staghorn', 8, ['1d6', '×2'], 6, '+2 to disarm'),
  weapon('Tack whip', 12, ['1d4', '×2'], 7, 'Nonlethal', SIMPLE, LIGHT),
  weapon('Urutuk hatchet', 30, ['1d8', '×3'], 4, undefined, { thrown: true, range: 20 }),
  weapon('Vardatch', 6, ['1d12', '×2'], 12, 'It takes Strength 13, and both hands of one who is not trained with it'),

  equipment('ammunition', 'shard-arrow', 'Shard arrow', 0.5, gp(12), { usedAs: 'arrow', text: 'Does 1d6 and threatens on 17–20. A critical hit disables, in place of wounding' }),
  equipment('armor', 'refugee-leather', 'Refugee leather', 15, gp(200), { armorBonus: 3, maxDexterity: 6, checkPenalty: 0, arcaneFailure: 10, bulk: 'light', metal: false }),

  gear('orcbane', 'Orcbane poison', 0, gp(50), { text: 'A quarter of the price for a new jungle elf or elf-raised elfling, up to ten doses' }),
  gear('sarcosan-riding-horse', 'Sarcosan riding horse', 0, gp(300), { text: 'A quarter of the price for a new Sarcosan' }),
  gear('sarcosan-warhorse', 'Sarcosan warhorse', 0, gp(600), { text: 'A quarter of the price for a new Sarcosan' }),
  gear('wogren', 'Wogren', 0, gp(800), { text: 'A quarter of the price for a new nomadic halfling or halfling-raised elfling' }),
]
