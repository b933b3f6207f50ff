import { forPlayers, fullParty } from '@shared/files/copies'
import { fileName } from '@shared/files/file-name'
import type { PartyFile } from '@shared/files/formats'
import { systemOf } from '@shared/files/merging/library'
import { sendCharacter, type Outgoing } from '@shared/files/sending'
import type { Paper } from '@shared/host/types'
import { displayName } from '@shared/model/describe'
import { savePack, type Pack } from '@/features/house-rules/packs'
import { host } from '@/host'
import type { Watching } from '@/host/worker-tasks'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { newId, put } from '@/storage/tables'
import { inWorker } from './in-worker'

export interface Subject {
  kind: 'character' | 'party'
  id: string
}

export type Format = 'pdf' | 'full' | 'players' | 'csv' | 'markdown' | 'rules'

/** Those that Trailmark can open again. */
const EXCHANGED: Format[] = ['pdf', 'full', 'players']

interface Copy extends Outgoing {
  /** The baselines that it was made from. */
  madeFrom: Set<unknown>
  /** The members who had to be left out. */
  damaged: number
}

async function characterCopy(id: string, format: Format): Promise<Copy> {
  const [records, characters] = [useRecords(), useCharacters()]
  await Promise.all([characters.load([id]), records.load('baselines', [id])])
  const log = format === 'pdf' ? [] : await records.loadEntries('characterId', id)
  const [character, baseline] = [characters.get(id), records.get('baselines', id)]
  if (!character) throw new Error('This character is missing or damaged.')
  const sending = { baselineOf: () => baseline, rulesFor: characters.rulesFor, newId }
  return { ...sendCharacter(character, log, sending), madeFrom: new Set([baseline]), damaged: 0 }
}

async function partyCopy(id: string, format: Format, watching: Watching): Promise<Copy> {
  const [records, store] = [useRecords(), useCharacters()]
  const party = records.get('parties', id)
  if (!party) throw new Error('This party is missing.')
  const ids = party.members?.map(({ characterId }) => characterId) ?? []
  await Promise.all([store.load(ids), records.load('baselines', [id, ...ids])])
  const journal =
    format === 'pdf' || format === 'csv' ? [] : (await records.loadAll('journal')).sort((a, b) => a.at - b.at)
  const characters = ids.flatMap((each) => store.get(each) ?? [])
  const baselines = [id, ...ids].map((each) => records.get('baselines', each))
  const damaged = ids.filter((each) => records.get('characters', each)).length - characters.length
  const outgoing = EXCHANGED.includes(format)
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

/** It is no step of Undo, since the file cannot be called back. */
function leaveTrace({ baselines, madeFrom }: Copy): void {
  const records = useRecords()
  // An import or an Undo may have come between, and then knows better.
  const current = baselines.filter(({ id }) => madeFrom.has(records.get('baselines', id)))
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

/** `saved` is the file's name, or null if the user cancelled or the browser's print dialog took over. */
export async function exportAs(
  subject: Subject,
  format: Format,
  { gm, paper }: { gm: boolean; paper: Paper },
  watching: Watching,
) {
  if (format === 'rules') return { saved: await savePack(packOf(subject)), damaged: 0 }
  const outgoing = await (subject.kind === 'party' ? partyCopy : characterCopy)(subject.id, format, watching)
  const { file, damaged } = outgoing
  const forGm = format === 'full' || (format !== 'players' && gm)
  const copy = forGm ? file : forPlayers(file)
  const named = (extension: string, what = '') =>
    fileName(file.name, extension, `${what}${forGm && format !== 'full' ? ' (GM)' : ''}`)

  async function save() {
    switch (format) {
      case 'pdf': {
        const job = await inWorker(watching, 'printJob', file, gm, paper)
        if (subject.kind === 'character') job.houseRules = useCharacters().rulesFor(subject.id)
        return host.savePdf(named('pdf'), job, watching.signal)
      }
      case 'full':
        return host.saveFile(named('json'), await inWorker(watching, 'json', copy))
      case 'players':
        return host.saveFile(named('json', ' (for players)'), await inWorker(watching, 'json', copy))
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
