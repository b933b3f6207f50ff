// The fields that every game's forms share.
import type { Option } from '../../core/inputs'
import { listed, plural } from '../../core/text'
import { PARENT_ABILITIES } from '../abilities'
import { ALIGNMENT_LIMITS } from '../alignments'
import type { Vocabulary } from '../bonus'
import { ask, optionsFor, optionsIn, optionsNamed, type Form, type FormField, type NeedKind } from '../form'
import type { GearRules } from '../game'
import { BODY_SLOTS, ITEM_KINDS } from '../gear/item'
import { TIME_UNITS, type Duration } from '../ongoing'
import type { ItemDefinition } from './common'
import type { Content, Kind } from './content'
import { furtherFeatureFields, usesField } from './feature-form'

export const ITEM_KIND_NAMES: Record<ItemDefinition['kind'], string> = {
  gear: 'Gear',
  weapon: 'Weapon',
  ammunition: 'Ammunition',
  armor: 'Armour',
  shield: 'Shield',
  clothing: 'Clothing',
}

export const NAME = ask.plain('text', 'name', 'Name')
export const aboutField = (name = 'text') =>
  ask.plain('text', name, 'What it does', { hint: 'One line, for lists and the printed sheet.' })
export const BONUSES = ask.plain('bonuses', 'bonuses', 'Bonuses')

export const bestowingFields = ({ traits }: Vocabulary): FormField[] => [
  BONUSES,
  ask.choices('traits', 'Other rules', optionsNamed(traits)),
]

export const featuresField = (content: Content): FormField => {
  const options = optionsIn(content, 'feature')
  return ask.rows(
    'features',
    'Features',
    'feature',
    { id: options[0]!.value, level: 1 },
    [
      ask.choice('id', 'Feature', options),
      ask.number('level', 'from level', 1, 30),
      ask.number('behind', 'levels behind', 0, 29, { optional: true }),
      ask.plain('flag', 'halved', 'at half the level'),
    ],
    { hint: 'To give one of your own, make that feature first.' },
  )
}

export const raceFields = (movement: string): FormField[] => [
  NAME,
  aboutField(),
  ask.choice('size', 'Size', optionsFor(['small', 'medium'])),
  ask.number('movement', movement, 0, 200),
  ask.figures('adjustments', 'Ability adjustments', optionsFor(PARENT_ABILITIES), -10, 10, {
    signed: true,
    hint: 'Guided creation adds these to the rolled scores.',
  }),
]

export const CLASS_FIELDS: FormField[] = [
  NAME,
  aboutField(),
  ask.number('hitDie', 'Sides of its hit die', 2, 12),
  ask.choice(
    'alignment',
    'Alignment',
    Object.entries(ALIGNMENT_LIMITS).map(([value, { must }]) => ({ value, label: `Must ${must}` })),
    { none: 'Any' },
  ),
]

const durationInWords = ({ amount, perLevel, unit }: Duration) =>
  listed(
    [amount > 0 && plural(amount, unit), !!perLevel && `${plural(perLevel, unit)} a level`].filter(
      (part) => part !== false,
    ),
  ) || 'A moment'

const DURATION = ask.part(
  'duration',
  'Lasts for a time',
  { unit: 'round', amount: 1 },
  [
    ask.choice(
      'unit',
      'Counted in',
      TIME_UNITS.map((value) => ({ value, label: `${value}s` })),
    ),
    ask.number('amount', 'How many', 0, 10_000),
    ask.number('perLevel', 'More for each level', 0, 1000, { optional: true, step: 'any' }),
  ],
  { inWords: durationInWords },
)

export const SPELL_FIGURES: FormField[] = [
  ask.plain('text', 'components', 'Components'),
  ask.plain('text', 'castingTime', 'Casting time'),
  ask.plain('text', 'range', 'Range', { hint: 'Such as “Touch” or “10 yards + 5 yards/level”.' }),
  ask.plain('text', 'area', 'Area or targets', { hint: 'Such as “1 creature/3 levels”.' }),
  ask.plain('text', 'save', 'Save'),
  ask.plain('text', 'effect', 'Effect', { hint: 'Such as “1d6/level (max 10d6)”.' }),
  ask.plain('text', 'lasts', 'Duration', { hint: 'In words, where a time cannot say it.' }),
  DURATION,
]

const usedAsField = (kind: ItemDefinition['kind'], content: Content) =>
  ask.choice(
    'usedAs',
    kind === 'weapon' ? 'Is wielded as' : 'Is shot as',
    optionsIn(content, 'item').filter(({ value }) => {
      const other = content.item.get(value)!
      return other.kind === kind && !other.usedAs
    }),
    { none: 'A kind of its own', when: ['kind', kind] },
  )

interface Particulars {
  vocabulary: Vocabulary
  content: Content
  spellLists: Option[]
  /** What only this game's spells have. */
  spellFields: FormField[]
  /** The figures of this game's weapons and armour. */
  itemFields: FormField[]
  /** What else this game's features have, and what their prerequisites can ask. */
  featureFields?: FormField[]
  featureNeeds?: NeedKind[]
  gear: Pick<GearRules<never>, 'tags' | 'weaponKinds'>
}

export function commonForms({
  vocabulary,
  content,
  spellLists,
  spellFields,
  itemFields,
  featureFields = [],
  featureNeeds = ['feature', 'ability', 'level', 'class', 'race'],
  gear: { tags: itemTags, weaponKinds },
}: Particulars) {
  const conditions = optionsIn(content, 'condition')
  return {
    feature: {
      blank: {},
      fields: [
        NAME,
        aboutField(),
        usesField(vocabulary, content),
        ...bestowingFields(vocabulary),
        ask.plain('bonuses', 'inUse', 'Bonuses only while it is in use'),
        DURATION,
        ...furtherFeatureFields(vocabulary, content, featureNeeds),
        featuresField(content),
        ...featureFields,
      ],
    },
    spell: {
      blank: { levels: { [spellLists[0]!.value]: 1 } },
      fields: [
        NAME,
        aboutField(),
        ask.figures('levels', 'Level on each list', spellLists, 0, 9),
        ...spellFields,
        ...SPELL_FIGURES,
        ...bestowingFields(vocabulary),
        ask.choices('yieldsTo', 'Does nothing beside', [
          ...conditions.map((each) => ({ ...each, group: 'Conditions' })),
          ...optionsIn(content, 'spell')
            .filter(({ value }) => !content.condition.has(value))
            .map((each) => ({ ...each, group: 'Spells' })),
        ]),
      ],
    },
    item: {
      blank: { kind: 'gear' },
      fields: [
        NAME,
        aboutField(),
        ask.choice('kind', 'Kind', optionsNamed(ITEM_KIND_NAMES)),
        ask.number('weight', 'Weight of one', 0, 100_000, { optional: true, step: 'any', unit: 'lb' }),
        ask.plain('price', 'price', 'Price'),
        ask.number('quantity', 'Sold in lots of', 1, 1000, { optional: true }),
        ask.choice('slot', 'Worn on', optionsFor(BODY_SLOTS), { none: 'No particular place' }),
        ask.number('charges', 'Charges', 0, 10_000, { optional: true }),
        ask.number('plus', 'Magic bonus', -10, 10, {
          optional: true,
          signed: true,
          when: ['kind', 'weapon', 'ammunition', 'armor', 'shield'],
        }),
        ask.plain('flag', 'metal', 'Made of metal', { when: ['kind', 'armor', 'shield'] }),
        ...(['weapon', 'ammunition'] as const).map((kind) => usedAsField(kind, content)),
        ...itemFields,
        ask.choices('tags', 'Counts as', optionsNamed(itemTags), { when: ['kind', 'weapon'] }),
        ask.choices(
          'tags',
          'Counts as',
          optionsNamed(itemTags).filter(({ value }) => !Object.hasOwn(weaponKinds, value)),
          { when: ['kind', ...ITEM_KINDS.filter((kind) => kind !== 'weapon')] },
        ),
        { ...BONUSES, label: 'Bonuses while worn' },
      ],
    },
    condition: {
      blank: {},
      fields: [
        NAME,
        aboutField(),
        ...bestowingFields(vocabulary),
        DURATION,
        ask.plain('flag', 'stacks', 'Put on again, it counts again'),
        ask.plain('flag', 'untilRest', 'A rest ends it'),
        ask.choice('easesTo', 'A rest leaves', conditions, { none: 'Nothing', when: ['untilRest'] }),
        ask.choices('replaces', 'Takes the place of', conditions),
      ],
    },
  } satisfies Partial<Record<Kind, Form>>
}

/** How a weapon is used at a distance. */
export const missileFields = (content: Content): FormField[] => [
  ask.plain('flag', 'thrown', 'Can be thrown'),
  ask.plain('flag', 'ranged', 'Is of no use in melee'),
  ask.choices(
    'ammunition',
    'Shoots',
    optionsIn(content, 'item').filter(({ value }) => content.item.get(value)!.kind === 'ammunition'),
    { when: ['ranged'] },
  ),
]
