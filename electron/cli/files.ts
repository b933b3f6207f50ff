import { resolve } from 'node:path'
import { asPartyFile } from '@shared/files/convert'
import { readFile } from '@shared/files/read-file'
import type { PrintJob } from '@shared/host/types'
import { readIncoming, writeWhole } from '../disk'
import type { Command } from './arguments'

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

export async function exportPdf(
  { file, pdf, gm, paper }: Extract<Command, { name: 'export' }>,
  renderPdf: (job: PrintJob) => Promise<Uint8Array>,
): Promise<void> {
  if (resolve(file) === resolve(pdf))
    throw new Error(`The PDF would overwrite ${file}. Give it another name.`)
  const { printJobOf } = await import('@shared/host/print-job')
  await writeWhole(pdf, await renderPdf(printJobOf(await read(file), { gm, paper })))
  console.log(`Saved ${pdf}`)
}
