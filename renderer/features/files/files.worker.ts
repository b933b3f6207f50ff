// Reading and writing take long for a big file, so they run off the window's thread.
import type { CharacterFile, PartyFile } from '@shared/files/formats'
import type { OnProgress } from '@shared/files/incoming'
import type { Kept, Library } from '@shared/files/merging/library'
import { readFile } from '@shared/files/read-file'
import type { Paper } from '@shared/host/types'
import type { Party } from '@shared/model/party/party'
import { reportProgress, sendAhead, serveTasks } from '@/host/worker-tasks'

const STEP = 250
const onProgress: OnProgress = (done, total) => {
  if (done > 0 && done % STEP === 0) reportProgress(done / total)
}

const tasks = {
  async read(name: string, bytes: Uint8Array, ruleset?: string) {
    const { characters, ...rest } = await readFile(name, bytes, { onProgress, ruleset })
    sendAhead(characters)
    return rest
  },
  async sendParty(party: Kept<Party>, library: Omit<Library, 'binned'>) {
    const [{ sendParty }, { rulesAmong }] = await Promise.all([
      import('@shared/files/sending'),
      import('@shared/files/merging/library'),
    ])
    const baselines = new Map(library.baselines.map((each) => [each.id, each]))
    return sendParty(party, library.characters, library.journal, {
      baselineOf: (id) => baselines.get(id),
      rulesFor: rulesAmong(library.parties, library.houseRules),
      newId: () => crypto.randomUUID(),
    })
  },
  json: async (file: CharacterFile | PartyFile) =>
    (await import('@shared/files/write-file')).fileText(file, onProgress),
  async printJobs(files: (CharacterFile | PartyFile)[], gm: boolean, paper: Paper) {
    const { printJobOfCopy } = await import('@shared/host/print-job')
    return files.map((file) => printJobOfCopy(file, { gm, paper }))
  },
  csv: async (file: PartyFile) => (await import('@shared/files/party-exports')).gridCsv(file),
  markdown: async (file: PartyFile) => (await import('@shared/files/party-exports')).journalMarkdown(file),
}
export type Tasks = typeof tasks

serveTasks(tasks)
