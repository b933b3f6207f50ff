// Where an answer may differ from that of release 1.0.0, and why.
import { remembered } from '@shared/core/remembered'
import { runOperation } from '@shared/operations'
import type { Difference } from './released'

interface Correction {
  /** What may differ, with all that is under it. `[]` stands for any place in a list. */
  path: string | string[]
  /** The requests for which it may, given the release's answer too. Keep it as narrow as the mistake was. */
  when(request, answer, difference: Difference): boolean
  /** What the release got wrong. */
  why: string
}

const hasLeft =
  (classId) =>
  ({ input }) =>
    input.character?.classes.some(({ id, former }) => id === classId && former)

const has2eScore =
  (name, matches) =>
  ({ input: { character } }) =>
    character?.system === 'adnd2e' && matches(character.abilities[name])

const has2eClass =
  (classId, atLevel) =>
  ({ input: { character } }) =>
    character?.system === 'adnd2e' &&
    character.classes.some(({ id, level }) => id === classId && atLevel(level))

const hasD20Class =
  (...ids) =>
  ({ input: { character } }) =>
    character?.system === 'd20' && character.classes.some(({ id }) => ids.includes(id))

const gained =
  (words) =>
  (request, answer, { kind, detail }) =>
    kind === 'gained an entry' && detail.includes(words)

const is2e = ({ input }) => input.character?.system === 'adnd2e'

const isLaden = (request) =>
  is2e(request) &&
  ['moderate', 'heavy', 'severe'].includes(
    runOperation({ op: 'sheet', input: { character: request.input.character } }).value?.load,
  )

const wearsMagicArmor = (request) =>
  is2e(request) &&
  request.input.character.gear?.some(({ kind, worn, plus }) => kind === 'armor' && worn && plus > 0)

const at = (data, path: string) => path.split(/[.[\]]+/).reduce((inner, name) => inner?.[name], data)

/** Today's answer, before any die. */
const today = remembered(({ op }, input) =>
  runOperation({ op, input: op === 'sheet' ? input : { ...input, dice: [] } }),
)

/** The number that differs now has such a line. For a check, that number is its bonus. */
const hasLine =
  (label: RegExp, number?: string) =>
  (request, answer, { path }) => {
    if (request.input.character?.system !== 'd20') return false
    const differing = request.op === 'sheet' ? path.replace(/\.value$/, '') : 'value.bonus'
    return (
      at(today(request, request.input), number ?? differing)?.lines?.some((line) => label.test(line.label)) ??
      false
    )
  }

const D20_NUMBERS = [
  ...['skills[].bonus', 'weapons[].bonus', 'melee', 'ranged', 'initiative', 'checkPenalty'],
  ...['bonus', 'needs.bonus', 'needs.chance', 'chance', 'overallChance', 'facts.result', 'rolls[].against'],
].map((field) => `value.${field}`)

/**
 * Answers that differ from the release's on purpose. An entry that excuses nothing fails the test.
 * The path `ok` lets a refusal become an answer, or the reverse.
 */
export const CORRECTIONS: Correction[] = [
  ...Object.entries({
    balance: ['value.ac', 'value.abilityBonuses.reaction'],
    aim: ['value.abilityBonuses.missile', 'value.weapons[].thac0'],
  }).map(([name, path]) => ({
    path,
    when: has2eScore(name, (score) => score < 3 || score > 20),
    why: `The table for ${name} had no rows under 3 or over 20.`,
  })),
  {
    path: ['value.hitPoints.max', 'value.hitPoints.current'],
    when: has2eScore('fitness', (score) => score === 1 || score >= 20),
    why: 'The table for Fitness had no rows for 1 or over 20, and no lowest roll for a hit die.',
  },
  {
    path: 'value.abilityBonuses.magicDefence',
    when: has2eScore('willpower', (score) => score < 3),
    why: 'The table for Willpower had no rows under 3.',
  },
  {
    path: 'value.weapons[].speed',
    when: (request) =>
      is2e(request) && request.input.character.gear?.some(({ kind, plus }) => kind === 'weapon' && plus > 0),
    why: 'A magic weapon kept its whole speed factor, from which each plus takes 1.',
  },
  {
    path: 'value.loadLimits',
    when: has2eScore('stamina', (score) => score < 3),
    why: 'The table of loads had no rows under 3.',
  },
  {
    path: 'value.spellcasting[].levels[].total',
    when: has2eClass('druid', (level) => level >= 15),
    why: 'A druid kept the priest’s slots past level 14.',
  },
  {
    path: 'value.classSkills[].skills[].target',
    when: has2eClass('thief', (level) => level < 4),
    why: 'A thief could use Read Languages before level 4.',
  },
  ...['target', 'chance'].map((field) => ({
    path: `value.proficiencies[].${field}`,
    when: hasLeft('ranger'),
    why: 'A ranger who had changed class kept the bonus to Tracking, though not THAC0 or saves.',
  })),
  ...['training', 'attacks', 'rate'].map((field) => ({
    path: `value.weapons[].${field}`,
    when: hasLeft('fighter'),
    why: 'A fighter who had changed class kept a specialist’s attacks, though not THAC0 or saves.',
  })),
  {
    path: 'value.problems',
    when: ({ input: { character } }) =>
      character?.system === 'd20' && character.classes.some(({ id }) => id === 'monk' || id === 'ranger'),
    why: 'A bonus feat that must come from a short list could pay for any feat.',
  },
  {
    path: 'value.featSlots',
    when: ({ input }) => input.character?.classes.filter(({ id }) => id === 'fighter').length > 1,
    why: 'A fighter whose class was listed twice had the bonus feat of first level twice.',
  },
  {
    path: 'value.spellcasting[].notes',
    when: ({ input }) => input.character?.classes.some(({ id }) => id === 'witch'),
    why: 'A class on no list was said to have been left for another.',
  },
  {
    path: [
      'ac',
      'weapons[].thac0',
      'dc',
      'needs.dc',
      'needs.chance',
      'chance',
      'overallChance',
      'facts.acHit',
      'rolls[].against',
    ].map((field) => `value.${field}`),
    when: (request) => (request.op === 'sheet' || request.input.procedure === 'attack') && isLaden(request),
    why: 'A 2e load cost nothing in combat.',
  },
  {
    path: ['load', 'loadLimits', 'movement', 'facts.descent', 'facts.ascent', 'facts.firstRound'].map(
      (field) => `value.${field}`,
    ),
    when: wearsMagicArmor,
    why: 'Magic armour counted towards a 2e load.',
  },
  {
    path: ['value.weapons[].damage', 'value.weapons[].damageBonus'],
    when: (request, answer, { path }) =>
      is2e(request) && /^(hand|throwing)-axe.*\.thrown/.test(answer.value.weapons[/\d+/.exec(path)[0]].key),
    why: 'A magic hand axe added its plus to damage when thrown.',
  },
  { path: 'value.problems', when: gained('"class-weapon"'), why: 'Any 2e class could use any weapon.' },
  {
    path: 'value.problems',
    when: gained('missing-prerequisite:feat.scribe-scroll'),
    why: 'Scribe Scroll needed no caster level.',
  },
  {
    path: 'value.problems',
    when: (...given) => hasD20Class('fighter', 'wizard')(given[0]) && gained('"bonus-feat"')(...given),
    why: 'The bonus feats of a fighter or a wizard could be any feats.',
  },
  {
    // A hit that becomes a miss has no use for its dice of damage, which are then refused as they always were.
    path: [...D20_NUMBERS, 'ok'],
    when: hasLine(/not proficient/i),
    why: 'Anyone could use any d20 weapon, armour or shield with no penalty.',
  },
  {
    path: ['value.weapons[].damage', 'value.weapons[].damageBonus'],
    when: ({ input: { character } }, answer, { path }) =>
      character?.system === 'd20' && /bastard|waraxe/i.test(at(answer, path.replace(/].*/, '')).name),
    why: 'A bastard sword or a waraxe was swung in one hand by one who had learnt it only for two.',
  },
  {
    path: ['value.checkPenalty', 'value.skills[].bonus'],
    when: hasLine(/: masterwork$/, 'value.checkPenalty'),
    why: 'Magic armour was not masterwork.',
  },
  { path: 'value.weapons[].bonus', when: hasLine(/^Buckler$/), why: 'A buckler did not hinder its arm.' },
  { path: D20_NUMBERS, when: hasLine(/^Tower shield$/), why: 'A tower shield did not hinder attacks.' },
  { path: D20_NUMBERS, when: hasLine(/^Speed \d+ feet$/), why: 'Jump did not go by speed.' },
  ...['power-attack', 'weapon-focus'].map((id) => ({
    path: 'value.problems',
    when: gained(`missing-prerequisite:feat.${id}`),
    why: `The feat ${id} went without a prerequisite.`,
  })),
  {
    path: 'value',
    when: (request) =>
      request.op === 'sheet' && today(request, request.input).value?.hitPoints.state === 'dying',
    why: 'One who was dying kept Dexterity and speed.',
  },
  {
    path: 'value.flatFootedAc',
    when: hasD20Class('barbarian', 'rogue'),
    why: 'Uncanny dodge did nothing.',
  },
  ...[
    ['trap sense', 'traps', 'barbarian', 'rogue'],
    ['still mind', 'enchantment', 'monk'],
    ['resisting nature’s lure', 'against the powers of fey', 'druid'],
  ].map(([feature, situation, ...classes]) => ({
    path: 'value.situationalSaves',
    when: (...given) => hasD20Class(...classes)(given[0]) && gained(`"${situation}"`)(...given),
    why: `The saves left out ${feature}.`,
  })),
]

export const anyPlace = (path: string) => path.replace(/\[\d+]/g, '[]')
const isUnder = (path: string, top: string) =>
  path === top || path.startsWith(`${top}.`) || path.startsWith(`${top}[`)

export const correctionsFor = (difference: Difference, request, answer): Correction[] =>
  CORRECTIONS.filter(
    ({ path, when }) =>
      [path].flat().some((top) => isUnder(anyPlace(difference.path), top)) &&
      when(request, answer, difference),
  )
