// The fields that only a feature's form has.
import { capitalised, listed, plural } from '../../core/text'
import type { Amount, Vocabulary } from '../bonus'
import { NAMED } from '../features'
import { ask, optionsFor, optionsIn, optionsNamed, type FormField, type NeedKind } from '../form'
import type { FeatureDefinition } from './common'
import type { Content } from './content'

export const countInWords = ({ amount, growth, byLevel = [], ability, most }: Amount): string =>
  listed(
    [
      (amount !== 0 || !(growth || ability || byLevel.length)) && String(amount),
      !!ability && `the ${capitalised(ability)} modifier`,
      !!growth &&
        `${growth.amount ?? 1}${amount ? ' more' : ''} every ${growth.every > 1 ? plural(growth.every, 'level') : 'level'}${growth.after ? ` past ${growth.after}` : ''}`,
      ...byLevel.map(([level, more]) => `${more} from level ${level}`),
    ].filter((part) => part !== false),
  ) + (most ? `, at most ${most}` : '')

export const amountFields = (label: string, { abilities }: Vocabulary): FormField[] => [
  ask.number('amount', label, 0, 1000),
  ask.choice('ability', 'And the modifier of', optionsFor(abilities), { none: 'No ability' }),
  ask.number('most', 'At most', 1, 1000, { optional: true }),
  ask.part('growth', 'More with level', { every: 4 }, [
    ask.number('every', 'One more every', 1, 30, { unit: 'levels' }),
    ask.number('after', 'Counted from after level', 0, 30, { optional: true }),
  ]),
  { kind: 'byLevel', of: 'number', name: 'byLevel', label: 'More at set levels' },
]

function usesInWords(uses: NonNullable<FeatureDefinition['uses']>): string {
  const { timesLevel, eachLevelOf, pool, weekly } = uses
  const more = [
    timesLevel && 'times the level',
    eachLevelOf && `but 1 for each ${eachLevelOf} level`,
    pool && 'as points',
    weekly && 'counted by the week',
  ]
  return [countInWords(uses), ...more].filter(Boolean).join(', ')
}

export const usesField = (vocabulary: Vocabulary, content: Content): FormField =>
  ask.part(
    'uses',
    'Has uses a day',
    { amount: 1 },
    [
      ...amountFields('Uses', vocabulary),
      ask.plain('flag', 'timesLevel', 'Times the level'),
      ask.plain('flag', 'pool', 'Points, spent in any number'),
      ask.plain('flag', 'weekly', 'Counted by the week'),
      ask.choice('eachLevelOf', 'One for each level of', optionsIn(content, 'class'), { none: 'No class' }),
    ],
    { inWords: usesInWords },
  )

export function furtherFeatureFields(
  vocabulary: Vocabulary,
  content: Content,
  needs: NeedKind[],
): FormField[] {
  const features = optionsIn(content, 'feature')
  const conditions = optionsIn(content, 'condition')
  return [
    ask.part('rounds', 'Lasts for rounds that vary', { amount: 3 }, amountFields('Rounds', vocabulary), {
      inWords: countInWords,
    }),
    ask.part('leaves', 'Leaves a condition when it ends', { condition: 'fatigued' }, [
      ask.number('minutes', 'For', 1, 10_000, {
        optional: true,
        unit: 'minutes',
        hint: 'Left empty, until a rest.',
      }),
      ask.choice('condition', 'Condition', conditions),
      ask.number('below', 'Only below level', 2, 30, { optional: true }),
    ]),
    ask.choice(
      'affects',
      'In use, it helps',
      optionsNamed({ all: 'The user and allies', allies: 'Allies alone' }),
      { none: 'The user' },
    ),
    ask.choice(
      'spell',
      'Casts the spell',
      [...optionsIn(content, 'spell'), { value: NAMED, label: 'The one named' }],
      { none: 'None' },
    ),
    ask.choice(
      'spends',
      'Draws on',
      features.filter(({ value }) => content.feature.get(value)!.uses),
      { none: 'No other feature' },
    ),
    ask.choice(
      'combines',
      'From two classes',
      optionsNamed({ levels: 'Their levels add up', each: 'Each gives it apart' }),
      { none: 'The higher counts' },
    ),
    { kind: 'byLevel', of: 'text', name: 'figures', label: 'What it comes to', hint: 'Such as +2d6.' },
    ask.part('choice', 'Offers a choice', { count: { amount: 1 }, from: [] }, [
      ask.choices('from', 'Among', features),
      ask.choice(
        'only',
        'Each pick is',
        optionsNamed({ new: 'A different one', held: 'One that is held already' }),
        { none: 'Any of them' },
      ),
      ask.part('count', 'Picks', { amount: 1 }, amountFields('How many picks', vocabulary), {
        inWords: countInWords,
      }),
    ]),
    ask.part('specialty', 'Something is named when it is picked', { label: 'Kind' }, [
      ask.plain('text', 'label', 'What is asked'),
      ask.plain('words', 'among', 'The answers', {
        hint: 'With commas between them. In a bonus’s situation, {} stands for the answer.',
      }),
    ]),
    ask.plain('flag', 'stacks', 'Can be picked again, and adds up'),
    { kind: 'prerequisite', name: 'prerequisite', label: 'Prerequisites', needs },
  ]
}
