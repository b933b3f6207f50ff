import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PrintJob } from '@shared/host/types'
import { windowlessSwitches } from './display'
import { runElectron } from './runtime'

export async function printInElectron(job: PrintJob): Promise<Uint8Array> {
  const profile = await mkdtemp(join(tmpdir(), 'trailmark-export-'))
  try {
    const jobPath = join(profile, 'job')
    await writeFile(jobPath, JSON.stringify(job))
    const { code, signal, log } = await runElectron(
      [...windowlessSwitches(profile), `--print-job=${jobPath}`],
      'quietly',
    )
    if (code === 0) return await readFile(`${jobPath}.pdf`)
    const stopped = `Electron stopped (${signal ?? `exit code ${code}`}) before the PDF was made.\n${log}`
    throw new Error(await readFile(`${jobPath}.error`, 'utf8').catch(() => stopped.trim()))
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}
