import { readFileSync } from 'node:fs'
import { Refusal } from '@shared/core/answer'
import { planImport } from '@shared/files/merging/plan'
import { readFile } from '@shared/files/read-file'

export const fixture = (path) => readFileSync(`tests/fixtures/${path}`, 'utf8')

/** Reads text as it is, and anything else as its JSON. */
export const read = (content, name = typeof content === 'string' ? 'roster.csv' : 'file.json') =>
  readFile(name, new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content)))

/** The message of the refusal. Any other outcome fails the test. */
export async function refusalOf(reading) {
  const error = await reading.then(
    () => new Error('It was not refused.'),
    (thrown) => thrown,
  )
  if (error instanceof Refusal) return error.message
  throw error
}

export const party = (characters, more = {}) => ({
  format: 'trailmark/party',
  version: 1,
  name: 'Company',
  characters,
  ...more,
})

/** Stands in for the database: `take` imports files and stores what the plan says. */
export function computer(start = {}) {
  const library = {
    characters: [],
    baselines: [],
    parties: [],
    journal: [],
    binned: [],
    houseRules: {},
    ...start,
  }
  let ids = 0
  async function plan(contents, { choices = [], ...targets } = {}) {
    const files = await Promise.all(contents.map((content) => read(content)))
    return planImport(files, library, { choices: new Map(choices), newId: () => `id-${++ids}`, ...targets })
  }
  async function take(contents, options) {
    const planned = await plan(contents, options)
    const { houseRules = library.houseRules, ...tables } = planned.writes
    library.houseRules = houseRules
    for (const [table, records] of Object.entries(tables))
      library[table] = [...new Map([...library[table], ...records].map((each) => [each.id, each])).values()]
    return planned
  }
  const edit = (change) => (library.characters[0] = { ...library.characters[0], ...change })
  return { library, plan, take, edit }
}
