import { readFile, writeFile } from 'node:fs/promises'
import { app } from 'electron'
import { showProgress } from './cli/progress'
import { renderPdf } from './pdf'

/** Electron's half of `trailmark export`: leaves the PDF, or the reason that there is none, beside the job. */
export async function printForCli(jobPath: string): Promise<void> {
  app.dock?.hide()
  try {
    await app.whenReady()
    const job = JSON.parse(await readFile(jobPath, 'utf8'))
    await writeFile(`${jobPath}.pdf`, await renderPdf(job, undefined, showProgress))
    app.exit(0)
  } catch (error) {
    await writeFile(`${jobPath}.error`, (error as Error).message).finally(() => app.exit(1))
  }
}
