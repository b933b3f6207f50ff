// The ids that a spell's `schools` and `spheres` use.

export const SCHOOLS = {
  abjuration: 'Abjuration',
  alteration: 'Alteration',
  conjuration: 'Conjuration/Summoning',
  divination: 'Divination',
  enchantment: 'Enchantment/Charm',
  illusion: 'Illusion/Phantasm',
  invocation: 'Invocation/Evocation',
  necromancy: 'Necromancy',
  /** Cantrip's alone. No specialist is barred from it. */
  all: 'All schools',
}

/** `all` is a sphere like any other, and `elemental` stands for all four elements. */
// prettier-ignore
export const SPHERES = ['all', 'animal', 'astral', 'charm', 'combat', 'creation', 'divination', 'elemental', 'guardian', 'healing',
  'necromantic', 'plant', 'protection', 'summoning', 'sun', 'weather']
