import { readFileSync } from 'node:fs'
import { perform } from '@shared/character/perform'
import { Refusal } from '@shared/core/answer'
import { forPlayers } from '@shared/files/copies'
import { rulesAmong } from '@shared/files/merging/library'
import { planImport } from '@shared/files/merging/plan'
import { readFile } from '@shared/files/read-file'
import { sendCharacter, sendParty } from '@shared/files/sending'
import { fileText } from '@shared/files/write-file'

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

/** Stands in for the database and its Undo. All else goes through the code that the window uses. */
export function computer(start = {}, name = 'id') {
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
  const newId = () => `${name}-${++ids}`
  const rulesFor = (id) => rulesAmong(library.parties, library.houseRules)(id)
  const undoing = []

  /** Gives the function that puts back the same records as they were. */
  function store({ houseRules, ...tables }) {
    const before = { ...library }
    library.houseRules = houseRules ?? library.houseRules
    const put = (table, records) =>
      (library[table] = [...new Map([...library[table], ...records].map((each) => [each.id, each])).values()])
    for (const [table, records] of Object.entries(tables)) put(table, records)
    return () => {
      library.houseRules = before.houseRules
      for (const [table, records] of Object.entries(tables)) {
        const written = new Set(records.map(({ id }) => id))
        library[table] = library[table].filter(({ id }) => !written.has(id))
        put(
          table,
          before[table].filter(({ id }) => written.has(id)),
        )
      }
    }
  }

  /** As in the window, a file is read once however often it is planned. */
  let last
  const readOnce = (content) =>
    (typeof content === 'string' && last?.content === content
      ? last
      : (last = { content, file: read(content) })
    ).file

  async function plan(contents, { choices = [], ...targets } = {}) {
    const files = await Promise.all(contents.map(readOnce))
    return planImport(files, library, { choices: new Map(choices), newId, ...targets })
  }

  /** Imports files. `answer` is the side for every question, or a function from a question to its side. */
  async function take(contents, { answer, ...options } = {}) {
    const asked = answer ? (await plan(contents, options)).rows.flatMap(({ differences }) => differences) : []
    const choices = asked
      .filter(({ ask }) => ask)
      .map((each) => [each.key, answer.call ? answer(each) : answer])
    const planned = await plan(contents, { choices, ...options })
    if (Object.values(planned.writes).some((records) => records.length !== 0))
      undoing.push(store(planned.writes))
    return planned
  }

  /** Carries out commands on the first character, each as a step of Undo. */
  function run(...commands) {
    for (const command of commands) {
      const [before] = library.characters
      const { character } = perform(command, before, { rules: rulesFor(before.id), newId })
      if (character !== before) undoing.push(store({ characters: [character] }))
    }
  }

  /** The text of an export of the first character, or with `party` of the first party. */
  function send({ full = false, party = false, cancelled = false } = {}) {
    const sending = { baselineOf: (id) => library.baselines.find((each) => each.id === id), rulesFor, newId }
    const [character] = library.characters
    const members = library.characters.filter(({ id }) =>
      library.parties[0]?.members?.some((each) => each.characterId === id),
    )
    const { file, baselines } = party
      ? sendParty(library.parties[0], members, library.journal, sending)
      : sendCharacter(
          character,
          library.journal.filter(({ characterId }) => characterId === character.id),
          sending,
        )
    if (!cancelled) store({ baselines })
    return fileText(full ? file : forPlayers(file))
  }

  return {
    library,
    plan,
    take,
    run,
    send,
    edit: (change) => (library.characters[0] = { ...library.characters[0], ...change }),
    undo: () => undoing.pop()?.(),
    steps: () => undoing.length,
    /** The window's ids are random, so they never show how many came before. */
    startIdsAt: (count) => (ids = count),
    /** Gives the function that restores it. */
    backUp() {
      const backup = structuredClone(library)
      return () => {
        Object.assign(library, backup)
        undoing.length = 0
      }
    },
    get character() {
      return library.characters[0]
    },
  }
}

/** What a plan's rows say, with a question mark before each question. */
export const linesOf = ({ rows }) =>
  rows
    .flatMap(({ differences }) => differences)
    .map(({ label, change, ask }) => `${ask ? '? ' : ''}${label}: ${change}`)
