import type { Character } from '@shared/model/character'
import { forPlayers, fullCharacter, fullParty } from '@shared/files/copies'
import { fileName } from '@shared/files/file-name'
import type { CharacterFile, PartyFile } from '@shared/files/formats'
import type { Paper } from '@shared/host/types'
import { withDefinitionsCarried } from '@shared/house-rules/carried'
import { useCharacters } from '@/storage/characters'
import { host } from '@/host'
import type { Watching } from '@/host/worker-tasks'
import { useRecords } from '@/storage/records'
import { inWorker } from './in-worker'

export interface Subject {
  kind: 'character' | 'party'
  id: string
}

export type Format = 'pdf' | 'full' | 'players' | 'csv' | 'markdown'

/** `damaged` counts the members who had to be left out. */
async function fullCopyOf(
  { kind, id }: Subject,
  withEntries: boolean,
): Promise<{ file: CharacterFile | PartyFile; damaged: number }> {
  const [records, characters] = [useRecords(), useCharacters()]
  if (kind === 'character') {
    await characters.load([id])
    const stored = characters.get(id)
    if (!stored) throw new Error('This character is missing or damaged.')
    const character = withDefinitionsCarried(stored, characters.rulesFor(id))
    const log = withEntries ? await records.loadEntries('characterId', id) : []
    return { file: fullCharacter(character, log), damaged: 0 }
  }
  const party = records.get('parties', id)
  if (!party) throw new Error('This party is missing.')
  const ids = party.members?.map(({ characterId }) => characterId) ?? []
  await characters.load(ids)
  const members = ids.flatMap((each): Character | [] => characters.get(each) ?? [])
  const entries = withEntries ? (await records.loadAll('journal')).sort((a, b) => a.at - b.at) : []
  const damaged = ids.filter((each) => records.get('characters', each)).length - members.length
  return { file: fullParty(party, members, entries), damaged }
}

/** `saved` is the file's name, or null if the user cancelled or the browser's print dialog took over. */
export async function exportAs(
  subject: Subject,
  format: Format,
  { gm, paper }: { gm: boolean; paper: Paper },
  watching: Watching,
) {
  const { file, damaged } = await fullCopyOf(subject, format !== 'pdf' && format !== 'csv')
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
  return { saved: await save(), damaged }
}
