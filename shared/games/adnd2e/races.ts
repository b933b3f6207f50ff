import type { ParentAbility } from '../../model/adnd2e/abilities'

export interface Race {
  id: string
  move: number
  small: boolean
  adjustments: Partial<Record<ParentAbility, number>>
  /** The least and most of each score, before the adjustments. */
  limits: Record<ParentAbility, [least: number, most: number]>
  /** The classes open to it, each with its level limit, or null where there is none. */
  classes: { id: string; levelLimit: number | null }[]
  multiClasses: string[][]
}

type Range = [number, number]
const limits = (narrower: Partial<Race['limits']>, usual: Range = [3, 18]): Race['limits'] => ({
  strength: usual,
  dexterity: usual,
  constitution: usual,
  intelligence: usual,
  wisdom: usual,
  charisma: usual,
  ...narrower,
})

const open = (levels: Record<string, number | null>) =>
  Object.entries(levels).map(([id, levelLimit]) => ({ id, levelLimit }))

const combinations = (...each: string[]) => each.map((ids) => ids.split('/'))

// prettier-ignore
export const RACES: Race[] = [
  {
    id: 'human', move: 12, small: false, adjustments: {},
    limits: limits({}, [1, 25]),
    classes: open({ fighter: null, paladin: null, ranger: null, mage: null, illusionist: null, cleric: null, druid: null, thief: null, bard: null }),
    multiClasses: [],
  },
  {
    id: 'dwarf', move: 6, small: false, adjustments: { constitution: 1, charisma: -1 },
    limits: limits({ strength: [8, 18], dexterity: [3, 17], constitution: [11, 18], charisma: [3, 17] }),
    classes: open({ fighter: 15, cleric: 10, thief: 12 }),
    multiClasses: combinations('fighter/thief', 'fighter/cleric'),
  },
  {
    id: 'elf', move: 12, small: false, adjustments: { dexterity: 1, constitution: -1 },
    limits: limits({ dexterity: [6, 18], constitution: [7, 18], intelligence: [8, 18], charisma: [8, 18] }),
    classes: open({ fighter: 12, ranger: 15, cleric: 12, mage: 15, thief: 12 }),
    multiClasses: combinations('fighter/mage', 'fighter/thief', 'mage/thief', 'fighter/mage/thief'),
  },
  {
    id: 'gnome', move: 6, small: true, adjustments: { intelligence: 1, wisdom: -1 },
    limits: limits({ strength: [6, 18], constitution: [8, 18], intelligence: [6, 18] }),
    classes: open({ fighter: 11, cleric: 9, illusionist: 15, thief: 13 }),
    multiClasses: combinations('fighter/cleric', 'fighter/illusionist', 'fighter/thief', 'cleric/illusionist', 'cleric/thief', 'illusionist/thief'),
  },
  {
    id: 'half-elf', move: 12, small: false, adjustments: {},
    limits: limits({ dexterity: [6, 18], constitution: [6, 18], intelligence: [4, 18] }),
    classes: open({ fighter: 14, ranger: 16, cleric: 14, druid: 9, mage: 12, thief: 12, bard: null }),
    multiClasses: combinations(
      'fighter/cleric', 'fighter/druid', 'fighter/thief', 'fighter/mage', 'cleric/ranger', 'cleric/mage', 'druid/mage', 'thief/mage',
      'fighter/mage/cleric', 'fighter/mage/druid', 'fighter/mage/thief',
    ),
  },
  {
    id: 'halfling', move: 6, small: true, adjustments: { dexterity: 1, strength: -1 },
    limits: limits({ strength: [7, 18], dexterity: [7, 18], constitution: [10, 18], intelligence: [6, 18], wisdom: [3, 17] }),
    classes: open({ fighter: 9, cleric: 8, thief: 15 }),
    multiClasses: combinations('fighter/thief'),
  },
]

export const raceById = (id: string): Race | undefined => RACES.find((race) => race.id === id)
