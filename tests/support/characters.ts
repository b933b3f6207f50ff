import { readFileSync } from 'node:fs'
import { perform } from '@shared/character/perform'
import { migrate } from '@shared/files/migrations'
import { GAMES } from '@shared/games'
import { itemOf } from '@shared/model/gear/catalogue'
import { runOperation } from '@shared/operations'

const CHARACTERS = JSON.parse(readFileSync('tests/fixtures/acceptance/characters.json', 'utf8'))

/** One of the test characters (fighter, ranger, guide) with changes. `holds` lists its proficiencies. */
export function character(which = 'fighter', { holds, ...change } = {}) {
  const base = structuredClone(CHARACTERS[which])
  const who = { ...base, ...change, abilities: { ...base.abilities, ...change.abilities } }
  if (holds) who.proficiencies = holds.map((held) => (typeof held === 'string' ? { id: held } : held))
  return who
}

const valueOrError = (answer) => (answer.ok ? answer.value : answer)

/** The sheet, or `{ ok: false, error }`. */
export const sheet = (who, houseRules) =>
  valueOrError(runOperation({ op: 'sheet', input: { character: who, houseRules } }))

/** The check's result, or `{ ok: false, error }`. */
export const check = (who, procedure, inputs = {}, dice = [], houseRules) =>
  valueOrError(
    runOperation({ op: 'check', input: { character: who, procedure, with: inputs, dice, houseRules } }),
  )

/** A new item of the catalogue. */
export const itemFrom = (id, system) => itemOf(GAMES[system].content().item.get(id))

/** A character as the window holds it: read as a file is, so of the current version. */
export const stored = (who) => migrate('characters', who, who.version)

let uids = 0

/** The character after these commands, carried out as the window does. */
export const after = (who, commands, rules = {}) =>
  [commands]
    .flat()
    .reduce(
      (sofar, command) => perform(command, sofar, { rules, newId: () => `uid-${++uids}` }).character,
      stored(who),
    )
