// A cleric's domains: each opens a list of spells, and grants a power.
import { capitalised } from '../../../core/text'
import { bonus } from '../../../model/bonus'
import type { FeatureDefinition } from '../../../model/definitions/common'
import { feature, lasting } from '../../../model/definitions/entries'
import { DOMAIN_CHOICE, domainId, NAMED } from '../../../model/features'

const domain = (name: string, text: string, more: Partial<FeatureDefinition> = {}) =>
  feature(domainId(name), `${capitalised(name)} domain`, text, { spellList: `domain-${name}`, ...more })

const ONCE = { uses: { amount: 1 } }
const AS_TURNING = { uses: { amount: 3, ability: 'charisma' } }
const BY_LEVEL = { growth: { every: 1 } }
const eachLevel = (words: (level: number) => string): Pick<FeatureDefinition, 'figures'> => ({
  figures: Array.from({ length: 30 }, (_, below) => [below + 1, words(below + 1)]),
})

const element = (name: string, opposite: string) =>
  domain(
    name,
    `Turns ${opposite} creatures and rebukes ${name} creatures, as a cleric does the undead`,
    AS_TURNING,
  )

const stronger = (name: string, kind: string, more: Partial<FeatureDefinition> = {}) =>
  domain(name, `Casts ${kind} spells one level higher`, {
    bonuses: [bonus(`caster-level.${kind}`, 1)],
    ...more,
  })

// prettier-ignore
const DOMAINS = [
  element('air', 'earth'),
  domain('animal', 'Speaks with animals once a day. Knowledge (nature) is a class skill', { ...ONCE, spell: 'speak-with-animals', classSkills: ['knowledge-nature'] }),
  stronger('chaos', 'chaotic'),
  domain('death', 'A melee touch slays one whose hit points are no more than the roll', { ...ONCE, ...eachLevel((level) => `${level}d6`) }),
  domain('destruction', 'One melee attack at +4, with the cleric’s level added to its damage', {
    ...ONCE, ...eachLevel((level) => `+4, +${level} damage`), duration: lasting('round', 1),
    inUse: [bonus('attack.melee', 4), bonus('damage.melee', 0, BY_LEVEL)] }),
  element('earth', 'air'),
  stronger('evil', 'evil'),
  element('fire', 'water'),
  stronger('good', 'good'),
  stronger('healing', 'healing'),
  stronger('knowledge', 'divination', { text: 'Casts divinations one level higher. Every Knowledge is a class skill', classSkills: ['knowledge'] }),
  stronger('law', 'lawful'),
  domain('luck', 'Makes one roll again before its outcome is told, and keeps the second', ONCE),
  domain('magic', 'Uses a wizard’s scrolls and wands, at half level', eachLevel((level) => `as wizard ${Math.max(1, Math.floor(level / 2))}`)),
  domain('plant', 'Rebukes plant creatures. Knowledge (nature) is a class skill', { ...AS_TURNING, classSkills: ['knowledge-nature'] }),
  domain('protection', 'A touch gives a resistance bonus to one save within the hour', { ...ONCE, ...eachLevel((level) => `+${level}`) }),
  domain('strength', 'Adds the cleric’s level to Strength for a round', {
    ...ONCE, ...eachLevel((level) => `+${level}`), duration: lasting('round', 1),
    inUse: [bonus('ability.strength', 0, { type: 'enhancement', ...BY_LEVEL })] }),
  domain('sun', 'One turning a day destroys the undead that it would have driven off', ONCE),
  domain('travel', 'Moves freely against magic for a round a level each day. Survival is a class skill', {
    uses: { amount: 1, timesLevel: true, pool: true }, classSkills: ['survival'] }),
  domain('trickery', 'Bluff, Disguise and Hide are class skills', { classSkills: ['bluff', 'disguise', 'hide'] }),
  domain('war', 'Is skilled with the deity’s weapon', { features: [{ id: 'deitys-weapon' }] }),
  element('water', 'fire'),
]

export const DOMAIN_FEATURES: FeatureDefinition[] = [
  feature(DOMAIN_CHOICE, 'Domains', 'Each grants a power, and spells for one more slot of each level', {
    choice: { count: { amount: 2 }, from: DOMAINS.map(({ id }) => id) },
  }),
  ...DOMAINS,
  feature('deitys-weapon', 'Deity’s weapon', 'The weapon that the War domain teaches', {
    choice: { count: { amount: 1 }, from: ['favored-weapon'] },
  }),
  feature('favored-weapon', 'Favoured weapon', 'Proficiency and Weapon Focus with it', {
    specialty: { label: 'Weapon' },
    grantedFeats: ['martial-weapon-proficiency', 'weapon-focus'].map((id) => ({ id, specialty: NAMED })),
  }),
]
