import { readFileSync } from 'node:fs'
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
