import { bonus } from '../../../model/bonus'
import type { FeatureDefinition } from '../../../model/definitions/common'
import { feature } from '../../../model/definitions/entries'

/** It grows at level 11 and again at 20. */
const raging = (to: string, amount: number, step: number, type?: string) =>
  bonus(to, amount, {
    ...(type && { type }),
    growth: { every: 9, after: 2, amount: step },
    most: amount + 2 * step,
  })

// prettier-ignore
export const FEATURES: FeatureDefinition[] = [
  feature('fast-movement', 'Fast movement', '10 feet faster, except in heavy armour or under a heavy load', {
    bonuses: [bonus('movement', 10, { unless: ['heavy-armor', 'heavy-load'] })] }),
  feature('rage', 'Rage', 'Stronger, tougher and harder to cow for 3 rounds and the new Constitution modifier, at −2 AC. Fatigued afterwards', {
    uses: { amount: 1, growth: { every: 4 } },
    inUse: [raging('ability.strength', 4, 2), raging('ability.constitution', 4, 2), raging('save.will', 2, 1, 'morale'), bonus('ac', -2)] }),
  feature('bardic-knowledge', 'Bardic knowledge', 'May recall a tale of any notable person, place or thing', { traits: ['bardic-knowledge'] }),
  feature('turn-undead', 'Turn or rebuke undead', 'Drives off or commands the undead with a holy symbol', { traits: ['turns-undead'], uses: { amount: 3, ability: 'charisma' } }),
  feature('nature-sense', 'Nature sense', '+2 to Knowledge (nature) and Survival', { bonuses: [bonus('skill.knowledge-nature', 2), bonus('skill.survival', 2)] }),
  feature('wild-empathy', 'Wild empathy', 'Wins over an animal in a minute, as Diplomacy does a person', { traits: ['wild-empathy'] }),
  feature('trackless-step', 'Trackless step', 'Leaves no trail in natural country', { traits: ['trackless-step'] }),
  feature('monk-ac-bonus', 'AC bonus', 'Adds Wisdom to AC, and 1 for every five monk levels, while unarmoured and lightly laden', {
    bonuses: [bonus('ac', 0, { label: 'Monk: Wisdom and level', ability: 'wisdom', growth: { every: 5 }, unless: ['armor', 'shield', 'medium-load'] })] }),
  feature('monk-speed', 'Monk’s speed', '10 feet faster for every three monk levels, while unarmoured and lightly laden', {
    bonuses: [bonus('movement', 0, { type: 'enhancement', growth: { every: 3, amount: 10 }, unless: ['armor', 'medium-load'] })] }),
  feature('divine-grace', 'Divine grace', 'Adds Charisma to every save', { bonuses: [bonus('save', 0, { ability: 'charisma' })] }),
  feature('favored-enemy', 'Favoured enemy', '+2 to damage against one kind of creature, and to notice, track, read or deceive it', {
    bonuses: ['damage', 'skill.bluff', 'skill.listen', 'skill.sense-motive', 'skill.spot', 'skill.survival'].map((to) => bonus(to, 2, { when: 'favored-enemy' })) }),
  feature('swift-tracker', 'Swift tracker', 'Tracks at full speed with no penalty, and at double speed at −10', { traits: ['swift-tracker'] }),
]
