// The forms for a table's own 2e definitions.
import type { Option } from '../../core/inputs'
import { capitalised } from '../../core/text'
import { PARENT_ABILITIES } from '../../model/abilities'
import { ABILITIES } from '../../model/adnd2e/abilities'
import {
  CLASS_GROUPS,
  PROFICIENCY_GROUPS,
  SKILL_TABLE_IDS,
  SPELL_TABLE_IDS,
} from '../../model/adnd2e/definitions'
import type { Content, Kind } from '../../model/definitions/content'
import {
  aboutField,
  BONUSES,
  CLASS_FIELDS,
  commonForms,
  featuresField,
  missileFields,
  NAME,
  raceFields,
  SPELL_FIGURES,
} from '../../model/definitions/forms'
import { ask, optionsFor, optionsIn, optionsNamed, type Form, type FormField } from '../../model/form'
import { usedAs } from '../../model/gear/catalogue'
import { SCHOOLS, SPHERES } from './content/spells/lists'
import { ARMOR_TYPE_NAMES, GEAR } from './gear'
import { VOCABULARY } from './vocabulary'

const ABILITY_OPTIONS = optionsFor(PARENT_ABILITIES)

const OF_PRIESTS: Pick<FormField, 'when'> = { when: ['spellTable', 'priest', 'druid', 'paladin', 'ranger'] }

const openings = (name: string, label: string, noun: string, options: Option[], more = {}) =>
  ask.rows(
    name,
    label,
    noun,
    { id: options[0]!.value },
    [
      ask.choice('id', capitalised(noun), options),
      ask.number('levelLimit', 'up to level', 1, 30, { optional: true }),
    ],
    more,
  )

function freePicks(content: Content): FormField {
  const options = optionsIn(content, 'proficiency')
  return ask.rows('grants', 'Free picks', 'pick', { id: options[0]!.value }, [
    ask.choice('id', 'Proficiency granted', options),
    ask.plain('text', 'specialty', 'Specialty, if any'),
  ])
}

const raceForm = (content: Content): Form => ({
  blank: { size: 'medium', movement: 12 },
  fields: [
    ...raceFields('Movement rate'),
    ask.choice(
      'parent',
      'Subrace of',
      optionsIn(content, 'race').filter(({ value }) => !content.race.get(value)!.parent),
      {
        none: 'None',
        hint: 'It counts as that race, and has its classes unless you list others.',
      },
    ),
    ask.figures('least', 'Lowest scores, if not 3', ABILITY_OPTIONS, 1, 25),
    ask.figures('most', 'Highest scores, if not 18', ABILITY_OPTIONS, 1, 25),
    ask.plain('flag', 'anyClass', 'May take any class, to any level'),
    openings('classes', 'Classes open to it', 'class', optionsIn(content, 'class')),
    ask.plain('words', 'multiClasses', 'Multi-classes', { hint: 'Such as fighter/thief, fighter/cleric.' }),
    ask.plain('flag', 'dualClass', 'May dual-class'),
    ask.plain('flag', 'noExceptionalStrength', 'Has no exceptional Strength'),
    ask.plain('flag', 'castsInElvenChain', 'Casts in elven chain when multi-classed'),
    ask.plain('words', 'aliases', 'Also called'),
    featuresField(content),
    BONUSES,
  ],
})

const classForm = (content: Content): Form => ({
  blank: {
    group: 'warrior',
    hitDie: 10,
    xpLevels: [2000, 4000, 8000, 16_000, 32_000, 64_000, 125_000, 250_000],
    xpThereafter: 250_000,
  },
  fields: [
    ...CLASS_FIELDS,
    ask.choice('group', 'Group', optionsFor(CLASS_GROUPS), { hint: 'It gives THAC0, saves and slots.' }),
    ask.figures('minimums', 'Lowest scores', ABILITY_OPTIONS, 1, 25),
    ask.choices('primeRequisites', 'Prime requisites', ABILITY_OPTIONS),
    ask.plain('numbers', 'xpLevels', 'XP for level 2, 3 and so on'),
    ask.number('xpThereafter', 'XP for each level after those', 1, 10_000_000),
    openings('races', 'Races that may take it', 'race', optionsIn(content, 'race'), {
      hint: 'Humans always may.',
    }),
    ask.choices('crossovers', 'Other proficiency groups open to it', optionsFor(CLASS_GROUPS)),
    freePicks(content),
    ask.part('armor', 'Its armour is limited', { allowed: ['leather'] }, [
      ask.choices('allowed', 'May wear', optionsNamed(ARMOR_TYPE_NAMES)),
      ask.choice(
        'strictness',
        'Other armour',
        optionsNamed({ skills: 'Only stops its skills', vow: 'Is barred, whatever other class it has' }),
        { none: 'Is barred' },
      ),
      ask.plain('text', 'rule', 'The rule in words'),
    ]),
    ask.part('weapons', 'Its weapons are limited', { allowed: ['dagger'] }, [
      ask.choices(
        'allowed',
        'May use',
        optionsIn(content, 'item').filter(
          ({ value }) => content.item.get(value)!.kind === 'weapon' && usedAs(value, content) === value,
        ),
      ),
      ask.plain('flag', 'bludgeons', 'May use any bludgeoning weapon'),
      ask.plain('flag', 'vow', 'The limit holds whatever other class it has'),
      ask.plain('text', 'rule', 'The limit in words'),
    ]),
    ask.plain('flag', 'noShield', 'Uses no shield'),
    ask.plain('flag', 'specialises', 'May specialise in a weapon'),
    ask.choice('skillTable', 'Has the class skills of a', optionsFor(SKILL_TABLE_IDS), { none: 'None' }),
    ask.choice('spellTable', 'Has the spell slots of a', optionsFor(SPELL_TABLE_IDS), { none: 'None' }),
    ask.choice('school', 'Specialist’s school', optionsNamed(SCHOOLS), {
      none: 'None',
      when: ['spellTable', 'wizard', 'bard'],
      hint: 'It gives one more slot of each level.',
    }),
    ask.choices('opposed', 'Opposed schools', optionsNamed(SCHOOLS), {
      when: ['spellTable', 'wizard', 'bard'],
    }),
    ask.choices('majorSpheres', 'Spheres', optionsFor(SPHERES), {
      ...OF_PRIESTS,
      hint: 'With none, all are open.',
    }),
    ask.choices('minorSpheres', 'Spheres to level 3 only', optionsFor(SPHERES), OF_PRIESTS),
    ask.plain('text', 'spellNote', 'Note on its spells', { when: ['spellTable'] }),
    featuresField(content),
    BONUSES,
  ],
})

const PROFICIENCY_FORM: Form = {
  blank: { slots: 1, ability: 'reason', modifier: 0, groups: ['general'], description: '' },
  fields: [
    NAME,
    aboutField('description'),
    ask.number('slots', 'Slots', 0, 10),
    ask.choice('ability', 'Ability', optionsFor(ABILITIES), { none: 'No check', empty: null }),
    ask.number('modifier', 'Modifier', -20, 20, { when: ['ability'], signed: true }),
    ask.choices('groups', 'Groups', optionsFor(PROFICIENCY_GROUPS), {
      hint: 'For the out-of-group surcharge.',
    }),
    ask.plain('text', 'specialty', 'Specialty to choose', {
      hint: 'Such as “terrain”. Leave it empty if there is none.',
    }),
    ask.plain('words', 'specialtyExamples', 'Examples', { when: ['specialty'] }),
    ask.plain('flag', 'specialtyOptional', 'The specialty may be left out', { when: ['specialty'] }),
    ask.plain('words', 'aliases', 'Also called'),
    {
      kind: 'prerequisite',
      name: 'prerequisite',
      label: 'Prerequisites',
      needs: ['proficiency', 'ability', 'level', 'class', 'race'],
    },
    BONUSES,
  ],
}

const itemFields = (content: Content): FormField[] => [
  ...GEAR.protection('armor').map((field): FormField => ({ ...field, when: ['kind', 'armor'] })),
  ...GEAR.protection('shield').map((field): FormField => ({ ...field, when: ['kind', 'shield'] })),
  ask.part(
    'weapon',
    'Has a weapon’s figures',
    { damage: '1d6' },
    [
      ask.plain('text', 'damage', 'Damage up to man size'),
      ask.plain('text', 'largeDamage', 'Damage to a large foe'),
      ask.plain('text', 'type', 'Type: B, P or S'),
      ask.number('speed', 'Speed factor', 0, 20, { optional: true }),
      ...missileFields(content),
      ask.plain('numbers', 'ranges', 'Yards of short, medium and long range', {
        hint: 'Such as 10, 20, 30. Left empty, those of the weapon that it is wielded as.',
      }),
    ],
    { when: ['kind', 'weapon', 'ammunition'] },
  ),
  ask.part(
    'potion',
    'Is a potion',
    { heals: '2d4+2' },
    [
      ask.plain('text', 'heals', 'Dice that it heals'),
      ask.choice(
        'feature',
        'Puts in effect',
        optionsIn(content, 'feature').filter(({ value }) => content.feature.get(value)!.inUse),
        { none: 'Nothing' },
      ),
      ask.plain('text', 'lasts', 'Dice of rounds that it lasts', { when: ['feature'] }),
      ask.plain('flag', 'inTurns', 'Those are turns, not rounds', { when: ['feature'] }),
    ],
    { when: ['kind', 'gear'] },
  ),
]

const SPELL_KIND = [
  ask.choices('schools', 'Schools', optionsNamed(SCHOOLS)),
  ask.plain('flag', 'reversible', 'Can be reversed'),
]

const SPELL_FIELDS = [
  ...SPELL_KIND,
  ask.choices('spheres', 'Spheres', optionsFor(SPHERES)),
  ask.part('onList', 'Differs between the lists', { priest: {} }, [
    ask.part('priest', 'As a priest casts it', {}, [aboutField(), ...SPELL_KIND, ...SPELL_FIGURES]),
  ]),
]

const CHANCES = ask.rows('chances', 'Chances to roll', 'chance', { name: 'Notice it', amount: 1, sides: 6 }, [
  ask.plain('text', 'name', 'What is tried'),
  ask.number('amount', 'succeeds on up to', 0, 100),
  ask.number('sides', 'on a die of', 2, 100, { unit: 'sides' }),
])

export const formsOf = (content: Content): Partial<Record<Kind, Form>> => ({
  race: raceForm(content),
  class: classForm(content),
  kit: {
    blank: { grants: [] },
    fields: [NAME, aboutField(), freePicks(content), featuresField(content), BONUSES],
  },
  proficiency: PROFICIENCY_FORM,
  ...commonForms({
    vocabulary: VOCABULARY,
    content,
    spellLists: optionsFor(['wizard', 'priest']),
    spellFields: SPELL_FIELDS,
    itemFields: itemFields(content),
    featureFields: [CHANCES],
    gear: GEAR,
  }),
})
