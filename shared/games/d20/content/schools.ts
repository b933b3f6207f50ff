// A wizard's school, and those given up for it.
import { capitalised } from '../../../core/text'
import { bonus } from '../../../model/bonus'
import type { FeatureDefinition } from '../../../model/definitions/common'
import { feature } from '../../../model/definitions/entries'

const SPECIALISTS = {
  abjuration: 'Abjurer',
  conjuration: 'Conjurer',
  divination: 'Diviner',
  enchantment: 'Enchanter',
  evocation: 'Evoker',
  illusion: 'Illusionist',
  necromancy: 'Necromancer',
  transmutation: 'Transmuter',
}

const CAN_BE_GIVEN_UP = Object.keys(SPECIALISTS).filter((school) => school !== 'divination')

const specialist = ([school, name]: [string, string]) =>
  feature(
    `${school}-specialist`,
    name,
    `One more ${school} spell of each level a day, for giving up ${school === 'divination' ? 'one other school' : 'two other schools'}`,
    {
      school,
      bonuses: [bonus('skill.spellcraft', 2, { when: `learning a spell of ${school}` })],
      choice: {
        count: { amount: school === 'divination' ? 1 : 2 },
        from: CAN_BE_GIVEN_UP.filter((other) => other !== school).map((other) => `${other}-prohibited`),
      },
    },
  )

const prohibited = (school: string) =>
  feature(
    `${school}-prohibited`,
    `${capitalised(school)} prohibited`,
    'Not from the book, nor from a scroll or wand',
    {
      barsSchool: school,
    },
  )

export const SCHOOL_FEATURES: FeatureDefinition[] = [
  feature('arcane-school', 'School of magic', 'Studies every school alike, or specialises in one', {
    choice: {
      count: { amount: 1 },
      from: ['generalist', ...Object.keys(SPECIALISTS).map((school) => `${school}-specialist`)],
    },
  }),
  feature('generalist', 'Generalist', 'No school is favoured, and none is closed'),
  ...Object.entries(SPECIALISTS).map(specialist),
  ...CAN_BE_GIVEN_UP.map(prohibited),
]
