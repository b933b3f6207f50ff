/** The six abilities that every game has. 2e stores each as two halves. */
export const PARENT_ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
] as const
export type ParentAbility = (typeof PARENT_ABILITIES)[number]
