import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

/** The resident size, summed over a process group. What its processes share counts once for each. */
export async function megabytesOf(group: number) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pgid=,rss='])
  const rows = stdout
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number))
  return rows.reduce((total, [pgid, kilobytes]) => total + (pgid === group ? kilobytes / 1024 : 0), 0)
}

export async function peakDuring(group: number, work: Promise<unknown>) {
  let [peak, done] = [0, false]
  const ended = work.finally(() => (done = true))
  while (!done) {
    peak = Math.max(peak, await megabytesOf(group))
    await Promise.race([ended, sleep(100)])
  }
  await ended
  return peak
}
