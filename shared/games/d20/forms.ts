// The forms for a table's own d20 definitions.
import { capitalised, nameFromId, withSpecialty } from '../../core/text'
import type { Amount } from '../../model/bonus'
import { D20_SAVES } from '../../model/d20/definitions'
import { WEAPON_CATEGORIES, type SpellDefinition } from '../../model/definitions/common'
import { layerIn, type Content, type Kind } from '../../model/definitions/content'
import { amountFields, countInWords } from '../../model/definitions/feature-form'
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
import { NAMED } from '../../model/features'
import {
  ask,
  optionsFor,
  optionsIn,
  optionsNamed,
  type Form,
  type FormField,
  type NeedKind,
} from '../../model/form'
import { SIZES } from '../../model/size'
import { FEAT_TAGS } from './bonus-feats'
import { CASTING_FIELD, FEATURE_CASTING_FIELDS } from './casting/forms'
import { BOND_FIELD } from './bond-form'
import { d20Content } from './content'
import { CLASS_LISTS, DOMAINS, SCHOOLS, SPELL_TAGS } from './content/spells/lists'
import { GEAR, MASTERWORK } from './gear'
import { fullId, SKILLS } from './skills/list'
import { HINDRANCES, VOCABULARY } from './vocabulary'

const SKILL_OPTIONS = SKILLS.flatMap(({ id, name, specialties = [] }) => [
  { value: id, label: id === 'knowledge' ? 'Knowledge (all)' : name },
  ...(id === 'knowledge' ? specialties : []).map((specialty) => ({
    value: fullId({ id, specialty }),
    label: withSpecialty(name, specialty),
  })),
])

function featFields(content: Content): FormField[] {
  const feats = optionsIn(content, 'feat')
  return [
    ask.rows('grantedFeats', 'Free feats', 'feat', { id: feats[0]!.value, level: 1 }, [
      ask.choice('id', 'Feat', feats),
      ask.number('level', 'from level', 1, 30),
      ask.plain('text', 'specialty', 'For'),
    ]),
    ask.rows('bonusFeats', 'Bonus feats to choose', 'list', { levels: [1] }, [
      ask.plain('numbers', 'levels', 'At levels'),
      ask.choices('from', 'Only from', [...optionsNamed(FEAT_TAGS), ...feats]),
      ask.plain('flag', 'noPrerequisites', 'With no prerequisites'),
      ask.plain('flag', 'inStep', 'Keeps to one style'),
      ask.choices(
        'unless',
        'Does nothing',
        optionsNamed(HINDRANCES).filter(({ value }) => !value.endsWith('load')),
      ),
    ]),
  ]
}

function weaponFields(content: Content, hint?: string): FormField[] {
  const weapons = (...categories: string[]) =>
    optionsIn(content, 'item').filter(({ value }) =>
      categories.includes(content.item.get(value)!.weapon?.category ?? ''),
    )
  const all = WEAPON_CATEGORIES.map((value) => ({ value, label: `All ${value} weapons` }))
  return [
    ask.choices(
      'weaponProficiencies',
      'Proficient with',
      [...all, ...weapons(...WEAPON_CATEGORIES), { value: NAMED, label: 'The one named' }],
      { hint },
    ),
    ask.choices('weaponFamiliarity', 'Counts as martial', weapons('exotic')),
  ]
}

const trainingFields = (content: Content): FormField[] => [
  ask.choices('classSkills', 'Class skills', [...SKILL_OPTIONS, { value: NAMED, label: 'The one named' }]),
  ...weaponFields(content),
  ...featFields(content),
]

const NEEDS: NeedKind[] = [
  'feat',
  'feature',
  'ability',
  'baseAttack',
  'casterLevel',
  'skill',
  'level',
  'class',
  'race',
]

const featureFields = (content: Content): FormField[] => [
  ...trainingFields(content),
  ask.part(
    'check',
    'Has a check of its own',
    { amount: 0, growth: { every: 1 } },
    [
      ...amountFields('Bonus', VOCABULARY),
      ask.choice('synergy', '+2 with five ranks in', SKILL_OPTIONS, { none: 'No skill' }),
    ],
    {
      inWords: (check: Amount & { synergy?: string }) =>
        `${countInWords(check)}${check.synergy ? `, and 2 with five ranks in ${nameFromId(check.synergy)}` : ''}`,
    },
  ),
  ask.part('saveDc', 'Has a DC', { amount: 10, growth: { every: 2 } }, amountFields('DC', VOCABULARY), {
    inWords: countInWords,
  }),
  ask.part('stance', 'Is a stance, whose bonuses grow with the points put in', { most: 5 }, [
    ask.number('most', 'Most points', 1, 30),
  ]),
  ask.rows('shapes', 'Animal shapes', 'size', { size: 'medium', level: 1 }, [
    ask.choice('size', 'Size', optionsFor(SIZES)),
    ask.number('level', 'from level', 1, 30),
  ]),
]

function classForm(content: Content): Form {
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
      ...weaponFields(content, 'Until one is picked, the class knows every weapon and all armour.'),
      CASTING_FIELD,
      ask.plain('flag', 'domains', 'Has domain slots', { hint: 'Give it the feature Domains too.' }),
      ...featFields(content),
      featuresField(content),
      ...bestowingFields(VOCABULARY),
    ],
  }
}

const featForm = (content: Content): Form => ({
  blank: {},
  fields: [
    NAME,
    aboutField(),
    ask.choice(
      'specialty',
      'Taken for',
      optionsNamed({ skill: 'One skill', weapon: 'One weapon', school: 'One school of magic' }),
      {
        none: 'Nothing in particular',
      },
    ),
    ask.plain('flag', 'needsProficiency', 'Needs proficiency with the weapon', {
      when: ['specialty', 'weapon'],
    }),
    ask.plain('flag', 'stacks', 'Can be taken again, and adds up'),
    {
      kind: 'prerequisite',
      name: 'prerequisite',
      label: 'Prerequisites',
      needs: NEEDS,
    },
    ...bestowingFields(VOCABULARY).map((field) =>
      field.kind === 'bonuses' ? { ...field, forChoice: true } : field,
    ),
    ask.choices('tags', 'Counts as', optionsNamed(FEAT_TAGS)),
    ask.number('spellLevels', 'As metamagic, slot levels more', 0, 9, { optional: true }),
    featuresField(content),
    ...trainingFields(content),
  ],
})

const itemFields = (content: Content): FormField[] => [
  ...GEAR.protection('armor').map((field): FormField => ({
    ...field,
    when: field.name === 'bulk' ? ['kind', 'armor'] : ['kind', 'armor', 'shield'],
  })),
  { ...MASTERWORK, when: ['kind', 'weapon', 'ammunition', 'armor', 'shield'] },
  ask.number('strengthRating', 'Strength rating, if a composite bow', 0, 20, {
    optional: true,
    when: ['kind', 'weapon'],
  }),
  ask.part(
    'potion',
    'Is a potion',
    { heals: '1d8+1' },
    [
      ask.plain('text', 'heals', 'Heals', { hint: 'Such as 1d8+1.' }),
      ask.choice('spell', 'Works as', optionsIn(content, 'spell'), { none: 'No spell' }),
      ask.number('level', 'Caster level', 1, 30, { optional: true }),
    ],
    { when: ['kind', 'gear'] },
  ),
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
      ask.choice('category', 'Training', optionsFor(WEAPON_CATEGORIES), { none: 'None needed' }),
      ask.part('otherEnd', 'Is a double weapon', { damage: '1d6' }, [
        ask.plain('text', 'damage', 'Other end’s damage'),
        ask.plain('text', 'smallDamage', 'Other end’s damage when Small'),
        ask.plain('text', 'critical', 'Other end’s critical'),
      ]),
      ...missileFields(content),
    ],
    { when: ['kind', 'weapon'] },
  ),
]

/** A setting has lists and schools of its own: those that its spells name. */
const namedBySpells = (content: Content, usual: string[], named: (spell: SpellDefinition) => string[]) =>
  layerIn(content)
    ? [
        ...new Set([...d20Content(undefined, undefined, layerIn(content)).spell.values()].flatMap(named)),
      ].sort()
    : usual

const SPELL_LISTS = [...CLASS_LISTS, ...DOMAINS.map((id) => `domain-${id}`)]

const spellLists = (content: Content) =>
  namedBySpells(content, SPELL_LISTS, ({ levels }) => Object.keys(levels)).map((value) => ({
    value,
    label: capitalised(value.replace(/^domain-(.*)/, '$1 domain')),
  }))

const spellFields = (content: Content) => [
  ask.choices(
    'schools',
    'School',
    optionsFor(namedBySpells(content, SCHOOLS, ({ schools = [] }) => schools)),
  ),
  ask.choices('tags', 'Counts as', optionsNamed(SPELL_TAGS)),
  ask.plain('flag', 'resistible', 'Spell resistance applies'),
]

export const formsOf = (content: Content): Partial<Record<Kind, Form>> => ({
  race: {
    blank: { size: 'medium', movement: 30 },
    fields: [
      ...raceFields('Speed in feet'),
      ask.plain('text', 'vision', 'Sight', { hint: 'Such as “Darkvision, 60 feet”.' }),
      ...trainingFields(content),
      featuresField(content),
      ...bestowingFields(VOCABULARY),
    ],
  },
  class: classForm(content),
  feat: featForm(content),
  ...commonForms({
    vocabulary: VOCABULARY,
    content,
    spellLists: spellLists(content),
    spellFields: spellFields(content),
    itemFields: itemFields(content),
    featureFields: [...featureFields(content), ...FEATURE_CASTING_FIELDS, BOND_FIELD],
    featureNeeds: NEEDS,
    gear: GEAR,
  }),
})
