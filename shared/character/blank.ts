import { scoresFromParents } from '../model/adnd2e/abilities'
import { FORMAT_VERSION } from '../model/version'
import type { Character, System } from '../model/character'

/** A legal first-level human fighter of average scores. */
export function blankCharacter(system: System, name: string): Character {
  const base = {
    format: 'trailmark/character',
    version: FORMAT_VERSION,
    name,
    race: 'human',
    classes: [{ id: 'fighter', level: 1 }],
  } as const
  const abilities = {
    strength: 10,
    dexterity: 10,
    constitution: 10,
    intelligence: 10,
    wisdom: 10,
    charisma: 10,
  }
  const classes = [...base.classes]
  return system === 'd20'
    ? { ...base, classes, system, abilities }
    : { ...base, classes, system, abilities: scoresFromParents(abilities) }
}
