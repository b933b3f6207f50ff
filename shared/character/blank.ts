import { LIMITS } from '../core/limits'
import { GAMES, settingOf } from '../games'
import { PARENT_ABILITIES } from '../model/abilities'
import type { Character, System } from '../model/character'
import { displayName } from '../model/describe'
import { FORMAT_VERSION } from '../model/version'

/** A legal first-level fighter of average scores: a human, or of the setting's usual race. */
export function blankCharacter(system: System, name: string, setting?: string): Character {
  const world = settingOf({ system, setting })
  const scores = PARENT_ABILITIES.flatMap((ability) => GAMES[system].creation.halvesOf(ability))
  return {
    format: 'trailmark/character',
    version: FORMAT_VERSION,
    name,
    ...(world && { setting }),
    race: world?.usualRace ?? 'human',
    classes: [{ id: 'fighter', level: 1 }],
    system,
    abilities: Object.fromEntries(scores.map((score) => [score, 10])),
  } as Character
}

const COPY = ' (copy)'

export const copyOf = (character: Character, id: string): Character & { id: string } => ({
  ...character,
  id,
  name: displayName(character).slice(0, LIMITS.nameLength - COPY.length) + COPY,
})
