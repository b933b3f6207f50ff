// The forms for a table's own d20 definitions.
import { withSpecialty } from '../../core/text'
import { D20_SAVES } from '../../model/d20/definitions'
import type { Content, Kind } from '../../model/definitions/content'
import {
  aboutField,
  bestowingFields,
  CLASS_FIELDS,
  commonForms,
  featuresField,
  missileFields,
  NAME,
  raceFields,
} from '../../model/definitions/forms'
import { ask, optionsFor, optionsIn, optionsNamed, type Form, type FormField } from '../../model/form'
import { GEAR } from './gear'
import { fullId, SKILLS } from './skills/list'
import { VOCABULARY } from './vocabulary'

const SKILL_OPTIONS = SKILLS.flatMap(({ id, name, specialties = [] }) => [
  { value: id, label: id === 'knowledge' ? 'Knowledge (all)' : name },
  ...(id === 'knowledge' ? specialties : []).map((specialty) => ({
    value: fullId({ id, specialty }),
    label: withSpecialty(name, specialty),
  })),
])

function classForm(content: Content): Form {
  const feats = optionsIn(content, 'feat')
  return {
    blank: { hitDie: 8, attack: 'average', goodSaves: [], skillPoints: 4, classSkills: [] },
    fields: [
      ...CLASS_FIELDS,
      ask.choice(
        'attack',
        'Base attack',
        optionsNamed({ good: 'Good: 1 a level', average: 'Average: ¾', poor: 'Poor: ½' }),
      ),
      ask.number('skillPoints', 'Skill points a level', 0, 20),
      ask.choices('goodSaves', 'Good saves', optionsFor(D20_SAVES)),
      ask.choices('classSkills', 'Class skills', SKILL_OPTIONS),
      ask.plain('flag', 'domains', 'Chooses domains'),
      ask.rows('grantedFeats', 'Free feats', 'feat', { id: feats[0]!.value, level: 1 }, [
        ask.choice('id', 'Feat', feats),
        ask.number('level', 'from level', 1, 30),
      ]),
      ask.rows('bonusFeats', 'Bonus feats to choose', 'list', { levels: [1] }, [
        ask.plain('numbers', 'levels', 'At levels'),
        ask.choices('from', 'Only from', feats),
      ]),
      featuresField(content),
      ...bestowingFields(VOCABULARY),
    ],
  }
}

const FEAT_FORM: Form = {
  blank: {},
  fields: [
    NAME,
    aboutField(),
    ask.choice('specialty', 'Taken for', optionsNamed({ skill: 'One skill', weapon: 'One weapon' }), {
      none: 'Nothing in particular',
    }),
    ask.plain('flag', 'stacks', 'Can be taken again, and adds up'),
    {
      kind: 'prerequisite',
      name: 'prerequisite',
      label: 'Prerequisites',
      needs: ['feat', 'ability', 'baseAttack', 'skill', 'level', 'class', 'race'],
    },
    ...bestowingFields(VOCABULARY).map((field) =>
      field.kind === 'bonuses' ? { ...field, forChoice: true } : field,
    ),
  ],
}

const itemFields = (content: Content): FormField[] => [
  ...GEAR.protection('armor').map((field): FormField => ({
    ...field,
    when: field.name === 'bulk' ? ['kind', 'armor'] : ['kind', 'armor', 'shield'],
  })),
  ask.part(
    'weapon',
    'Has a weapon’s figures',
    { damage: '1d6', critical: '×2' },
    [
      ask.plain('text', 'damage', 'Damage'),
      ask.plain('text', 'smallDamage', 'Damage when Small'),
      ask.plain('text', 'critical', 'Critical', { hint: 'Such as 19–20/×2.' }),
      ask.number('range', 'Range increment', 1, 1000, { optional: true, unit: 'feet' }),
      ask.plain('flag', 'twoHanded', 'Takes both hands'),
      ...missileFields(content),
    ],
    { when: ['kind', 'weapon'] },
  ),
]

const SPELL_LISTS = optionsFor(['bard', 'cleric', 'druid', 'paladin', 'ranger', 'sorcerer', 'wizard'])

export const formsOf = (content: Content): Partial<Record<Kind, Form>> => ({
  race: {
    blank: { size: 'medium', movement: 30 },
    fields: [
      ...raceFields('Speed in feet'),
      ask.plain('text', 'vision', 'Sight', { hint: 'Such as “Darkvision, 60 feet”.' }),
      featuresField(content),
      ...bestowingFields(VOCABULARY),
    ],
  },
  class: classForm(content),
  feat: FEAT_FORM,
  ...commonForms({
    vocabulary: VOCABULARY,
    content,
    spellLists: SPELL_LISTS,
    itemFields: itemFields(content),
    gear: GEAR,
  }),
})
