import { forPlayers, fullParty } from '@shared/files/copies'
import { fileName, OWN_EXTENSION, plainName, sheetName } from '@shared/files/file-name'
import type { CharacterFile, PartyFile } from '@shared/files/formats'
import { systemOf } from '@shared/files/merging/library'
import { sendCharacter, type Outgoing } from '@shared/files/sending'
import { refuseLargeParty } from '@shared/host/print-job'
import type { Paper, PrintJob } from '@shared/host/types'
import { displayName } from '@shared/model/describe'
import { savePack, type Pack } from '@/features/house-rules/packs'
import { host } from '@/host'
import type { Watching } from '@/host/worker-tasks'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { newId, put } from '@/storage/tables'
import { localDate } from '@/ui/dates'
import { inWorker } from './in-worker'

export interface Subject {
  kind: 'character' | 'party'
  id: string
}

export type Format = 'pdf' | 'full' | 'players' | 'csv' | 'markdown' | 'rules'

/** What a copy is made for: a file, or paper. */
type Purpose = Format | 'paper'

/** Those that Trailmark can open again. */
const EXCHANGED: Purpose[] = ['pdf', 'full', 'players']
const PAGES: Purpose[] = ['pdf', 'paper']
const WITH_JOURNAL: Purpose[] = ['full', 'players', 'markdown']

interface PageOptions {
  gm: boolean
  paper: Paper
}

interface Copy extends Outgoing {
  /** The baselines that it was made from. */
  madeFrom: Set<unknown>
  /** The members who had to be left out. */
  damaged: number
}

async function characterCopy(id: string, purpose: Purpose): Promise<Copy> {
  const [records, characters] = [useRecords(), useCharacters()]
  await Promise.all([characters.load([id]), records.load('baselines', [id])])
  const log = WITH_JOURNAL.includes(purpose) ? await records.loadEntries('characterId', id) : []
  const [character, baseline] = [characters.get(id), records.get('baselines', id)]
  if (!character) throw new Error('This character is missing or damaged.')
  const sending = { baselineOf: () => baseline, rulesFor: characters.rulesFor, newId }
  return { ...sendCharacter(character, log, sending), madeFrom: new Set([baseline]), damaged: 0 }
}

/** A party still names those who are in the bin. */
async function countListed(ids: string[]): Promise<number> {
  const [records, wanted] = [useRecords(), new Set(ids)]
  await records.listAll()
  return records.listings.filter(({ id }) => wanted.has(id)).length
}

async function partyCopy(id: string, purpose: Purpose, watching: Watching): Promise<Copy> {
  const [records, store] = [useRecords(), useCharacters()]
  const party = records.get('parties', id)
  if (!party) throw new Error('This party is missing.')
  const ids = party.members?.map(({ characterId }) => characterId) ?? []
  if (PAGES.includes(purpose)) refuseLargeParty(await countListed(ids))
  await Promise.all([store.load(ids), records.load('baselines', [id, ...ids])])
  const journal = WITH_JOURNAL.includes(purpose)
    ? (await records.loadAll('journal')).sort((a, b) => a.at - b.at)
    : []
  const characters = ids.flatMap((each) => store.get(each) ?? [])
  const baselines = [id, ...ids].map((each) => records.get('baselines', each))
  const damaged = ids.filter((each) => records.get('characters', each)).length - characters.length
  const outgoing = EXCHANGED.includes(purpose)
    ? await inWorker(watching, 'sendParty', party, {
        characters,
        journal,
        baselines: baselines.flatMap((each) => each ?? []),
        parties: records.parties,
        houseRules: useSetting('houseRules').value,
      })
    : { file: fullParty(party, characters, journal), baselines: [] }
  return { ...outgoing, madeFrom: new Set(baselines), damaged }
}

const copyOf = ({ kind, id }: Subject, purpose: Purpose, watching: Watching) =>
  (kind === 'party' ? partyCopy : characterCopy)(id, purpose, watching)

async function printJobsOf(
  files: (CharacterFile | PartyFile)[],
  { gm, paper }: PageOptions,
  watching: Watching,
): Promise<PrintJob[]> {
  const jobs = await inWorker(watching, 'printJobs', files, gm, paper)
  return jobs.map((job) =>
    job.content.format === 'trailmark/character'
      ? { ...job, houseRules: useCharacters().rulesFor(job.content.id!) }
      : job,
  )
}

/** It is no step of Undo, since the file cannot be called back. */
function leaveTrace(...copies: Copy[]): void {
  const records = useRecords()
  // An import or an Undo may have come between, and then knows better.
  const current = copies.flatMap(({ baselines, madeFrom }) =>
    baselines.filter(({ id }) => madeFrom.has(records.get('baselines', id))),
  )
  if (current.length) records.commitQuietly(current.map((each) => put('baselines', each)))
}

/** The rules that the subject is really under. */
function packOf({ kind, id }: Subject): Pack {
  const characters = useCharacters()
  const party = kind === 'party' ? useRecords().get('parties', id) : characters.partyOf(id)
  return party
    ? { name: displayName(party), rules: party.houseRules ?? {}, system: systemOf(party) }
    : { name: 'House rules', rules: characters.rulesFor(id) }
}

/** `saved` is the file's name, or null if the user cancelled. */
export async function exportAs(subject: Subject, format: Format, options: PageOptions, watching: Watching) {
  if (format === 'rules') return { saved: await savePack(packOf(subject)), damaged: 0 }
  const outgoing = await copyOf(subject, format, watching)
  const { file, damaged } = outgoing
  const forGm = format === 'full' || (format !== 'players' && options.gm)
  const copy = forGm ? file : forPlayers(file)
  const named = (extension: string, what = '') =>
    fileName(file.name, extension, `${what}${forGm && format !== 'full' ? ' (GM)' : ''}`)

  async function save() {
    switch (format) {
      case 'pdf': {
        const [job] = await printJobsOf([file], options, watching)
        return host.savePdf?.(named('pdf'), job!, watching)
      }
      case 'full':
        return host.saveFile(named(OWN_EXTENSION), await inWorker(watching, 'json', copy))
      case 'players':
        return host.saveFile(named(OWN_EXTENSION, ' (for players)'), await inWorker(watching, 'json', copy))
      case 'csv':
        return host.saveFile(named('csv', ' grid'), await inWorker(watching, 'csv', copy as PartyFile))
      case 'markdown':
        return host.saveFile(named('md', ' journal'), await inWorker(watching, 'markdown', copy as PartyFile))
    }
  }
  const saved = await save()
  if (saved) leaveTrace(outgoing)
  return { saved, damaged }
}

/** Paper cannot come back, so it leaves no trace. */
export async function print(subject: Subject, options: PageOptions, watching: Watching) {
  const { file, damaged } = await copyOf(subject, 'paper', watching)
  const [job] = await printJobsOf([file], options, watching)
  return { printed: await host.print(job!, watching.signal), damaged }
}

/** A file for each of these characters, with nothing in it of the GM's or of the others. Resolves as `host.handOut`. */
export async function handOut(partyName: string, ids: string[], paper: Paper, watching: Watching) {
  const copies = await Promise.all(ids.map((id) => characterCopy(id, 'pdf')))
  const jobs = await printJobsOf(
    copies.map(({ file }) => file),
    { gm: false, paper },
    watching,
  )
  const sheets = jobs.map((job) => {
    const character = job.content as CharacterFile
    return { name: sheetName(displayName(character), character.player), job }
  })
  const name = plainName(partyName, ` sheets ${localDate(new Date())}`)
  const saved = await host.handOut(name, sheets, watching)
  if (saved) leaveTrace(...copies)
  return saved
}
