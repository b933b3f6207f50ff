import { mkdtemp, readFile as readBytes, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { asPartyFile } from '@shared/files/convert'
import { readFile } from '@shared/files/read-file'
import type { PrintJob } from '@shared/host/types'
import { readIncoming, writeWhole } from '../disk'
import type { Command } from './arguments'
import { hasDisplay, runElectron } from './runtime'

async function read(path: string) {
  const file = await readIncoming(path)
  if ('refusal' in file) throw new Error(file.refusal)
  const incoming = await readFile(file.name, file.bytes)
  for (const warning of incoming.warnings) console.error(`warning: ${warning}`)
  return incoming
}

export async function convert(path: string): Promise<void> {
  console.log(JSON.stringify(asPartyFile(await read(path)), null, 2))
}

/** Electron prints on a throwaway profile, so that this works while the app is open. */
async function print(job: PrintJob): Promise<Uint8Array> {
  const profile = await mkdtemp(join(tmpdir(), 'trailmark-export-'))
  try {
    const jobPath = join(profile, 'job')
    await writeFile(jobPath, JSON.stringify(job))
    const args = [`--user-data-dir=${profile}`, `--print-job=${jobPath}`, '--disable-gpu']
    if (!hasDisplay()) args.push('--ozone-platform=headless')
    const { code, signal, log } = await runElectron(args, ['ignore', 'ignore', 'pipe'])
    if (code === 0) return await readBytes(`${jobPath}.pdf`)
    const stopped = `Electron stopped (${signal ?? `exit code ${code}`}) before the PDF was made.\n${log}`
    throw new Error(await readBytes(`${jobPath}.error`, 'utf8').catch(() => stopped.trim()))
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}

export async function exportPdf({
  file,
  pdf,
  gm,
  paper,
}: Extract<Command, { name: 'export' }>): Promise<void> {
  if (resolve(file) === resolve(pdf))
    throw new Error(`The PDF would overwrite ${file}. Give it another name.`)
  const { printJobOf } = await import('@shared/host/print-job')
  await writeWhole(pdf, await print(printJobOf(await read(file), { gm, paper })))
  console.log(`Saved ${pdf}`)
}
