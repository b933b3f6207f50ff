// The few bonuses that no definition can state.
import { SOURCE } from '../../core/explained'
import { capitalised } from '../../core/text'
import { bonus, type Bonus } from '../../model/bonus'
import type { D20Character } from '../../model/d20/character'
import type { Giver } from '../../model/grants'
import type { Setting } from '../../model/setting'
import { spentOf } from '../../model/spells/spellcasting'
import { spellKey } from '../../model/spells/stored'
import { modifierOf } from '../d20/abilities'
import { covers } from '../d20/skills/list'
import { CHANNELER } from './content/classes'
import { TRADITIONS, type Tradition } from './content/spells'

type Held = Parameters<Setting['givers']>[1]

const ALREADY_HELD = 2

const giver = (name: string, bonuses: Bonus[]): Giver => ({
  name,
  source: SOURCE.fanGenerators,
  level: 1,
  bonuses,
})

/** Those whose ability has the best modifier. */
export function bestTraditions({ abilities }: D20Character): Tradition[] {
  const modifier = ({ ability }: Tradition) => modifierOf(abilities[ability])
  return TRADITIONS.filter((each) => modifier(each) === Math.max(...TRADITIONS.map(modifier)))
}

function bestMind(character: D20Character): Giver {
  const { ability } = bestTraditions(character)[0]!
  const modifier = Math.max(0, modifierOf(character.abilities[ability]))
  return giver(`${capitalised(ability)}, the best mental score`, [
    bonus('picks.innate-magic', modifier),
    bonus('uses.spellsoul-untapped-potential', modifier),
  ])
}

/** A path that gives what the character has anyway adds to it instead. */
function overlaps({ features = [] }: D20Character, held: Held): Giver[] {
  const bond = held.find(({ traits }) => traits?.includes('natural-bond'))
  const others = held.flatMap((each) => (each === bond ? [] : (each.classSkills ?? [])))
  const skills = [{ id: 'survival' }, { id: 'knowledge', specialty: 'nature' }]
  const doubled = skills.filter((skill) => bond && others.some((entry) => covers(entry, skill)))
  const isEmpathic =
    held.some(({ traits }) => traits?.includes('deepens-empathy')) &&
    features.some(({ id }) => id === 'wild-empathy')
  return [
    giver(
      'Natural bond, in a class skill',
      doubled.map((skill) => bonus(`skill.${Object.values(skill).join('-')}`, ALREADY_HELD)),
    ),
    giver('Wild empathy, from the path too', isEmpathic ? [bonus('check.wild-empathy', ALREADY_HELD)] : []),
  ]
}

const spellDamage = (character: D20Character): Giver =>
  giver('Spell damage', [bonus('ability.constitution', -spentOf(character, spellKey(CHANNELER, 'damage')))])

export const giversOf = (character: D20Character, held: Held): Giver[] => [
  bestMind(character),
  ...overlaps(character, held),
  spellDamage(character),
]
