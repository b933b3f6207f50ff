// The targets that every game has, and the makings of a game's own list.
import { capitalised } from '../core/text'
import type { Target, Vocabulary } from './bonus'
import type { Content } from './definitions/content'

export const targetsIn = (
  group: string,
  names: Record<string, string>,
  more: Partial<Target> = {},
): Target[] => Object.entries(names).map(([id, name]) => ({ id, name, group, situational: true, ...more }))

/** All of a family, then each of it: `save`, `save.will`. */
export const familyOf = (id: string, all: string, members: { id: string; name: string }[]): Target[] =>
  targetsIn(capitalised(all.replace(/^all /, '')), {
    [id]: all,
    ...Object.fromEntries(members.map((each) => [`${id}.${each.id}`, each.name])),
  })

export const commonTargets = (abilities: readonly string[]): Target[] => [
  ...targetsIn('Combat', {
    ac: 'Armour Class',
    attack: 'all attacks',
    'attack.melee': 'melee attacks',
    'attack.ranged': 'ranged attacks',
    damage: 'all weapon damage',
    'damage.melee': 'melee damage',
    'damage.ranged': 'ranged damage',
    initiative: 'initiative',
  }),
  ...targetsIn('Body', { 'hit-points': 'hit points' }, { situational: false }),
  ...targetsIn('Body', { movement: 'movement' }, { situational: false, forms: ['set', 'times'] }),
  ...targetsIn(
    'Ability scores',
    Object.fromEntries(abilities.map((id) => [`ability.${id}`, capitalised(id)])),
    {
      situational: false,
      forms: ['set'],
    },
  ),
  ...familyOf(
    'ability-check',
    'all ability checks',
    abilities.map((id) => ({ id, name: `${capitalised(id)} checks` })),
  ),
]

/** A game's targets, listed once for each set of content. */
export function targetList(listOf: (content: Content) => Target[]): Pick<Vocabulary, 'targets' | 'targetOf'> {
  const lists = new WeakMap<Content, Map<string, Target>>()
  const byId = (content: Content) =>
    lists.get(content) ??
    lists.set(content, new Map(listOf(content).map((each) => [each.id, each]))).get(content)!
  return {
    targets: (content) => [...byId(content).values()],
    targetOf: (to, content) => byId(content).get(to),
  }
}
