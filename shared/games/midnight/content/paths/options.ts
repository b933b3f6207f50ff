// What the paths' choices pick from.
import { capitalised } from '../../../../core/text'
import { bonus } from '../../../../model/bonus'
import { D20_SAVES } from '../../../../model/d20/definitions'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { NAMED } from '../../../../model/features'
import { D20_ABILITIES } from '../../../d20/abilities'
import { atLevels, giving } from '../shorthand'
import { skillNames } from '../skills'
import { GREATER_SCHOOLS, LESSER_SCHOOLS, schoolName } from '../spells'

const ONE_MORE: Partial<FeatureDefinition> = { stacks: true, figures: [[1, '+1']] }
const skill = (among = skillNames()) => ({ specialty: { label: 'Skill', among } })

export const boosts = (...abilities: readonly string[]): string[] =>
  abilities.map((each) => `inherent-${each}`)
export const SAVE_BOOSTS = D20_SAVES.map((save) => `boosted-${save}`)
export const WILD_SENSES = ['wild-sight', 'wild-scent']

const GRACES = {
  AC: 'ac',
  'Fortitude saves': 'save.fortitude',
  'Reflex saves': 'save.reflex',
  'Will saves': 'save.will',
  'Dexterity checks': 'ability-check.dexterity',
}

/** Of one type, so that a second pick for the same number adds nothing to the greater. */
export const graces = (most: number): FeatureDefinition[] =>
  Object.entries(GRACES).map(([name, to]) =>
    feature(
      `grace-${most}-${to.replace('.', '-')}`,
      `Grace in ${name}, up to +${most}`,
      `Adds the Charisma bonus to ${name}`,
      giving(bonus(to, 0, { ability: 'charisma', most, type: 'unearthly-grace' })),
    ),
  )

export const SPELL_CHOICE_LEVELS = [1, 6, 10, 16]
export const ADVENTURER_LEVELS = [1, 6, 11, 16]
export const CHEAPER_SCHOOL = 'cheaper-school'

/** `spellsOf` gives the names of the channeled spells of a level. */
// prettier-ignore
export const pathOptions = (spellsOf: (level: number) => string[]): FeatureDefinition[] => [
  ...D20_ABILITIES.map((ability) =>
    feature(boosts(ability)[0]!, `${capitalised(ability)} boost`, 'It is added to the score that was typed', { ...ONE_MORE, ...giving(bonus(`ability.${ability}`, 1, 'inherent')) })),
  ...D20_SAVES.map((save) => feature(`boosted-${save}`, `${capitalised(save)} boost`, 'Adds to that save', { ...ONE_MORE, ...giving(bonus(`save.${save}`, 1)) })),
  ...[1, 2, 3, 4, 5].flatMap(graces),
  ...SPELL_CHOICE_LEVELS.map((_, level) =>
    feature(`chosen-spell-${level}`, `Level ${level} spell`, 'Cast once a day, for no energy', { specialty: { label: 'Spell', among: spellsOf(level) }, spell: NAMED, uses: { amount: 1 } })),
  feature('wild-sight', 'Wild sight', 'Low-light vision, and farther with each pick after the first', { stacks: true }),
  feature('wild-scent', 'Scent', 'Smells out creatures within 30 feet, and farther with each pick after the first', { stacks: true }),
  feature('bolstered-spell', 'Bolstered spell', '+1 to its DC', { specialty: { label: 'Spell' }, ...giving(bonus('spell-dc', 1, { weapons: [NAMED] })) }),
  feature(CHEAPER_SCHOOL, 'Mastered school', 'Its spells cost a point less, and never less than 1', {
    specialty: { label: 'School', among: [...LESSER_SCHOOLS, ...GREATER_SCHOOLS].map(schoolName).sort() } }),
  feature('boosted-skill', 'Boosted skill', '+4 to that skill', { ...skill(), ...giving(bonus(`skill.${NAMED}`, 4)) }),
  feature('adventurers-skill', 'Adventurer’s skill', '+2 to that skill, and 2 more every five levels', {
    ...skill(skillNames(({ ability }) => ability !== 'charisma')), ...giving(bonus(`skill.${NAMED}`, 0, atLevels(ADVENTURER_LEVELS, 2))) }),
  feature('sure-skill', 'Mastered skill', 'Can always take 10 in it', skill()),
  feature('halved-penalty', 'Half the penalty', 'The player halves it at the roll', {
    specialty: { label: 'For', among: ['fighting defensively', 'grappling', 'a weapon never learnt', 'two weapons'] } }),
  feature('bonded-kind', 'Bonded animal', 'The warg’s gifts are for this kind alone', { specialty: { label: 'Kind of animal, Large or smaller' } }),
]
