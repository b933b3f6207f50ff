// Trailmark's own JSON: a character, a party, house rules or a backup.
import type { z } from 'zod'
import { answer, refuse } from '../../core/answer'
import { refuseDeepNesting } from '../../core/nesting'
import { parse } from '../../core/parse'
import { isFields, type Fields } from '../../core/plain-data'
import { listed } from '../../core/text'
import { circlesIn, clashesIn, dangersIn, refuseFaults } from '../../house-rules/faults'
import { displayName, SYSTEM_NAMES } from '../../model/describe'
import type { HouseRules } from '../../model/house-rules'
import { withIdentities } from '../../model/identities'
import { FORMAT_VERSION } from '../../model/version'
import {
  backupFileSchema,
  characterFileSchema,
  houseRulesFileSchema,
  partyFileSchema,
  type CharacterFile,
} from '../formats'
import { at, refuseCrowd, type Contents, type OnProgress } from '../incoming'
import { migrate } from '../migrations'
import { TABLES, type Table } from '../migrations/chain'
import { withKnownIds } from './ids'
import { fieldOf, tidy } from './tidy'

const partyAloneSchema = partyFileSchema.omit({ characters: true })

function versionOf(data: Fields): number {
  const version = fieldOf(data, 'version')
  if (version === undefined) refuse('bad-input', `version is missing. Add "version": ${FORMAT_VERSION}.`)
  return typeof version === 'string' || typeof version === 'number' ? Number(version) : NaN
}

/** A character's log and a party's journal are as old as the record that holds them. */
function upToDate(table: Table, record: Fields, entries: 'log' | 'journal', version: number): Fields {
  const current = migrate(table, record, version)
  const list = current[entries]
  if (version === FORMAT_VERSION || !Array.isArray(list)) return current
  return {
    ...current,
    [entries]: list.map((each) => (isFields(each) ? migrate('journal', each, version) : each)),
  }
}

function checked<T extends z.ZodType>(
  schema: T,
  data: Fields,
  what: string,
  warnings: string[],
): z.output<T> {
  const { log, journal, ...record } = data
  for (const part of [record, log, journal]) refuseDeepNesting(part, what, Array.isArray(part) ? 0 : 1)
  const unknown = new Set<string>()
  const tidied = at(what, () => tidy(schema, data, (path) => unknown.add(path)))
  const value = parse(schema, tidied, what)
  const fields = [...unknown].slice(0, 8).map((path) => `“${path.slice(0, 60)}”`)
  if (unknown.size > 8) fields.push(`${unknown.size - 8} more`)
  if (unknown.size)
    warnings.push(`${what}: Trailmark does not use ${listed(fields)}, but keeps what it holds.`)
  return value
}

/** Version 1 let the later of two with one id stand. */
function refuseWrongRules(rules: HouseRules = {}, version: number, what: string): void {
  const clashes = clashesIn(version > 1 ? rules : { ...rules, proficiencies: [], kits: [] })
  refuseFaults([...clashes, ...circlesIn(rules), ...dangersIn(rules)], what)
}

function readCharacter(data: Fields, place: string, warnings: string[], table?: HouseRules): CharacterFile {
  const name = fieldOf(data, 'name')
  const what = typeof name === 'string' && name.trim() ? name.trim().slice(0, 60) : place
  const current = upToDate('characters', data, 'log', versionOf(data))
  const character = checked(characterFileSchema, current, what, warnings)
  refuseFaults(circlesIn(character.definitions ?? {}), what)
  return at(what, () =>
    withKnownIds(withIdentities(character), table, (message) => warnings.push(`${what}: ${message}`)),
  )
}

function readParty(data: Fields, onProgress?: OnProgress): Contents {
  const version = versionOf(data)
  const list = fieldOf(data, 'characters')
  const rest = Object.fromEntries(Object.entries(data).filter(([, value]) => value !== list))
  const current = upToDate('parties', rest, 'journal', version)
  if (!Array.isArray(list)) refuse('bad-input', 'The party: characters must be a list.')
  refuseCrowd(list.length)

  const warnings: string[] = []
  const party = checked(partyAloneSchema, current, 'The party', warnings)
  refuseWrongRules(party.houseRules, version, 'The party')

  const names = new Map<string, string>()
  const characters = list.map((each: unknown, index) => {
    onProgress?.(index, list.length)
    const place = `Character ${index + 1}`
    if (!isFields(each)) refuse('bad-input', `${place} must be an object.`)
    // In a hand-written party, these need not be repeated for each character.
    const shared = Object.entries({ format: 'trailmark/character', version, system: party.system })
    const implied = Object.fromEntries(shared.filter(([key]) => fieldOf(each, key) === undefined))
    const character = readCharacter({ ...implied, ...each }, place, warnings, party.houseRules)
    if (character.id && names.has(character.id)) {
      const both = `${names.get(character.id)} and ${displayName(character)}`
      refuse('bad-input', `${both} have the same id. Remove the id from one of them.`)
    }
    if (character.id) names.set(character.id, displayName(character))
    return character
  })

  const system = party.system ?? (party.setting ? 'd20' : characters[0]?.system)
  for (const stranger of characters.filter((character) => character.system !== system)) {
    warnings.push(
      `${displayName(stranger)} is made for ${SYSTEM_NAMES[stranger.system]}, and so cannot join this ${SYSTEM_NAMES[system!]} party.`,
    )
  }
  return { characters, party: system ? { ...party, system } : party, warnings }
}

function readHouseRules(data: Fields): Contents {
  // House rules change with the parties that hold them.
  const current = migrate('parties', data, versionOf(data))
  const warnings: string[] = []
  const { houseRules, completeFor } = checked(houseRulesFileSchema, current, 'The house rules', warnings)
  refuseWrongRules(houseRules, versionOf(data), 'The house rules')
  return { characters: [], houseRules, ...(completeFor && { completeFor }), warnings }
}

/** One damaged record never stops the rest. There is no limit to their number, since the app has none. */
export function readBackup(data: Fields, onProgress?: OnProgress): Contents {
  const version = versionOf(data)
  migrate('settings', {}, version)
  const warnings: string[] = []
  const tables = TABLES.map((table) => {
    const list = data[table]
    if (!Array.isArray(list)) return [table, list]
    const records = list.filter((each) => isFields(each) && typeof each.id === 'string' && each.id)
    if (records.length < list.length)
      warnings.push(`Left out of ${table} for want of an id: ${list.length - records.length}.`)
    return [table, records.map((record) => migrate(table, record, version))]
  })
  const current = {
    ...data,
    format: 'trailmark/backup',
    version: FORMAT_VERSION,
    ...Object.fromEntries(tables),
  }
  const backup = parse(backupFileSchema, current, 'The backup')
  const characters = backup.characters.flatMap((record, index) => {
    onProgress?.(index, backup.characters.length)
    const read = answer(() => parse(characterFileSchema, record, `Character ${index + 1} is damaged`))
    if (!read.ok) warnings.push(read.error.message)
    return read.ok ? [read.value] : []
  })
  return { characters, backup, warnings }
}

export function readTrailmark(data: Fields, onProgress?: OnProgress): Contents {
  const format = fieldOf(data, 'format')
  switch (typeof format === 'string' && format.trim().toLowerCase()) {
    case 'trailmark/character': {
      const warnings: string[] = []
      return { characters: [readCharacter(data, 'The character', warnings)], warnings }
    }
    case 'trailmark/party':
      return readParty(data, onProgress)
    case 'trailmark/house-rules':
      return readHouseRules(data)
    case 'trailmark/backup':
      return readBackup(data, onProgress)
    default:
      return refuse(
        'bad-input',
        'It is neither a Trailmark file nor a Roll20 export. Its "format" must be trailmark/character, trailmark/party, trailmark/house-rules or trailmark/backup.',
      )
  }
}
