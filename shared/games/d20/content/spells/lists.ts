// The ids that a spell's `levels`, `schools` and `tags` use.

// prettier-ignore
export const DOMAINS = ['air', 'animal', 'chaos', 'death', 'destruction', 'earth', 'evil', 'fire', 'good', 'healing', 'knowledge',
  'law', 'luck', 'magic', 'plant', 'protection', 'strength', 'sun', 'travel', 'trickery', 'war', 'water']

/** Each domain is a list too, such as `domain-air`. */
export const CLASS_LISTS = ['bard', 'cleric', 'druid', 'paladin', 'ranger', 'sorcerer', 'wizard', 'adept']

// prettier-ignore
export const SCHOOLS = ['abjuration', 'conjuration', 'divination', 'enchantment', 'evocation', 'illusion', 'necromancy', 'transmutation', 'universal']

/** Those that a rule asks about. */
export const SPELL_TAGS = {
  cure: 'A cure spell',
  healing: 'Healing',
  inflict: 'An inflict spell',
  'summon-natures-ally': 'A summon nature’s ally spell',
  chaotic: 'Chaotic',
  evil: 'Evil',
  good: 'Good',
  lawful: 'Lawful',
}
