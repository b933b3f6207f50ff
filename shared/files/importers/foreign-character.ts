// A character from the text fields of a spreadsheet's row or a Roll20 sheet.
import { parse } from '../../core/parse'
import { withoutUndefined, type Fields } from '../../core/plain-data'
import { capitalised, listed } from '../../core/text'
import { PARENT_ABILITIES } from '../../model/abilities'
import { PAIRS, SUB_ABILITIES, type Ability } from '../../model/adnd2e/abilities'
import type { System } from '../../model/character'
import { withIdentities } from '../../model/identities'
import { FORMAT_VERSION } from '../../model/version'
import { characterFileSchema } from '../formats'
import type { Guess } from '../incoming'
import { raceOf, scoreOf } from './cells'
import { raceId, type Names } from './names'
import type { Warn } from './picks'

/** A half's own score outranks its parent's. */
export function scoresOf(textOf: (ability: Ability) => string) {
  const read = (ability: Ability) => {
    const text = textOf(ability)
    const strength = ['strength', 'muscle', 'stamina'].includes(ability)
    return text ? scoreOf(text, capitalised(ability), strength) : undefined
  }
  const abilities = Object.fromEntries(
    PARENT_ABILITIES.flatMap((parent) =>
      PAIRS[parent].map((half) => [half, (read(half) ?? read(parent))?.score]),
    ),
  )
  const percentile = read('muscle')?.percentile ?? read('strength')?.percentile
  return {
    abilities: withoutUndefined(abilities),
    exceptionalStrength: abilities.muscle === 18 ? percentile : undefined,
  }
}

interface Stated extends Fields {
  race: string
  classes: Fields[]
  abilities: Fields
}

const isEmpty = (value: unknown) => value === '' || (Array.isArray(value) && !value.length)

/** What a game's character cannot do without. */
interface Essentials {
  system: System
  scores: readonly string[]
  raceId: Names
  usualRace: string
}

const ADND2E: Essentials = { system: 'adnd2e', scores: SUB_ABILITIES, raceId, usualRace: 'human' }

/** Fills in what a character cannot do without, and says so. `stated` is free of those guesses. */
export function completed(fields: Stated, warn: Warn, game = ADND2E): Guess {
  const { system, scores, usualRace } = game
  const given = { ...fields, race: fields.race && raceOf(fields.race, game.raceId, warn) }
  const stated = Object.fromEntries(
    Object.entries(withoutUndefined(given)).filter(([, value]) => !isEmpty(value)),
  )

  const missing = scores.filter((ability) => !(ability in fields.abilities))
  if (missing.length) {
    const names = missing.length === scores.length ? 'any ability' : listed(missing.map(capitalised), 'or')
    warn(`No score is given for ${names}. A new character gets 10.`)
  }
  if (!fields.race) warn(`No race is given. A new character is ${usualRace}.`)
  if (!fields.classes.length) warn('No class is given. A new character is a fighter of level 1.')
  if (fields.classes.some(({ level }) => !level)) warn('No level is given. A new character is of level 1.')

  const character = {
    format: 'trailmark/character',
    version: FORMAT_VERSION,
    system,
    race: usualRace,
    ...stated,
    classes: (fields.classes.length ? fields.classes : [{ id: 'fighter' }]).map((each) => ({
      level: 1,
      ...each,
    })),
    abilities: Object.fromEntries(scores.map((ability) => [ability, fields.abilities[ability] ?? 10])),
  }
  const checked = withIdentities(parse(characterFileSchema, character, 'The character'))
  return { character: checked, stated: checked.gear ? { ...stated, gear: checked.gear } : stated }
}
