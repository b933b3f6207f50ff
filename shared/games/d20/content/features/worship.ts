// The cleric's and the paladin's.
import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { EACH_LEVEL, ONCE } from './shorthand'
import { SPECIAL_MOUNT } from '../bonds'

// prettier-ignore
export const WORSHIP_FEATURES: FeatureDefinition[] = [
  feature('aura', 'Aura', 'Shows the deity’s alignment strongly to spells that detect it'),
  feature('turn-undead', 'Turn or rebuke undead', 'Drives off or commands undead within 60 feet. A check of 10 reaches those of the turner’s level, and each 3 more a Hit Die higher', {
    traits: ['turns-undead'], combines: 'levels', uses: { amount: 3, ability: 'charisma' }, check: { amount: 0, ability: 'charisma', synergy: 'knowledge-religion' } }),
  feature('aura-of-good', 'Aura of good', 'Shows as good to spells that detect it, as strongly as a cleric'),
  feature('code-of-conduct', 'Code of conduct', 'Loses every power for a willing evil act, or a gross breach of honour'),
  feature('detect-evil', 'Detect evil', 'Senses evil at will, as the spell does', { spell: 'detect-evil' }),
  feature('smite-evil', 'Smite evil', 'One melee attack on an evil foe adds Charisma to hit and the paladin level to damage', {
    uses: { amount: 1, growth: { every: 5 }, most: 5 },
    bonuses: [bonus('attack.melee', 0, { ability: 'charisma', when: 'smiting' }), bonus('damage.melee', 0, { ...EACH_LEVEL, when: 'smiting' })] }),
  feature('divine-grace', 'Divine grace', 'Adds Charisma to every save', { bonuses: [bonus('save', 0, { ability: 'charisma' })] }),
  feature('lay-on-hands', 'Lay on hands', 'Heals by touch, or hurts the undead: the level times the Charisma bonus in hit points a day', {
    traits: ['heals-by-touch'], uses: { amount: 0, ability: 'charisma', timesLevel: true, pool: true } }),
  feature('aura-of-courage', 'Aura of courage', 'The paladin feels no fear, and allies within 10 feet have +4 to saves against it', {
    affects: 'allies', inUse: [bonus('save', 4, { type: 'morale', when: 'fear' })] }),
  feature('divine-health', 'Divine health', 'Catches no disease, not even a magical one'),
  feature('special-mount', 'Special mount', 'Calls a clever, loyal steed, which stays for two hours a level', { uses: ONCE, bond: SPECIAL_MOUNT }),
  feature('remove-disease', 'Remove disease', 'Cures disease by touch, as the spell does', {
    spell: 'remove-disease', uses: { amount: 0, growth: { every: 3, after: 3 }, weekly: true } }),
]
