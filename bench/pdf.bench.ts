import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { LIMITS } from '../shared/core/limits'
import { expect, test } from '../tests/e2e/support'
import { characters, fileOf, party } from './library'
import { peakDuring } from './memory'
import { BUILDS } from './release'
import { compare, report, rounds } from './report'

/** `trailmark export`, in a process group of its own. */
function exporting(build: string, folder: string, size: number) {
  const file = fileOf({ folder }, size > 1 ? party('Company', characters(size)) : characters(1)[0])
  const args = [join(build, 'out/main/trailmark.cjs'), 'export', file, '--pdf', join(folder, 'out.pdf')]
  const started = performance.now()
  const child = spawn(process.execPath, args, { detached: true, stdio: 'ignore' })
  const time = once(child, 'exit').then(([code]) => {
    expect(code).toBe(size > LIMITS.printedMembers ? 1 : 0)
    return performance.now() - started
  })
  return { group: child.pid, time }
}

test('PDF of 60', async ({ folder }) => {
  const subjects = [BUILDS.now, BUILDS.release].map((build) => ({ build, one: [], sixty: [] }))
  for (let round = 0; round < rounds(3); round++) {
    for (const { build, one, sixty } of subjects) {
      one.push(await exporting(build, folder, 1).time)
      sixty.push(await exporting(build, folder, 60).time)
    }
  }
  const [now, release] = subjects
  compare('PDF of a party of 60', now.sixty, ['one character', now.one], 3)
  compare('PDF of a party of 60, in the release', release.sixty, ['one character', release.one], 3)
})

for (const [name, build] of Object.entries(BUILDS)) {
  test(`PDF of 200, ${name}`, async ({ folder }) => {
    const { group, time } = exporting(build, folder, 200)
    const peak = await peakDuring(group, time)
    report(`PDF of a party of 200 at its peak, ${name}`, `${(await time).toFixed(0)} ms`, peak, 1024, 'MB')
  })
}

test('PDF of too many', async ({ folder }) => {
  const size = LIMITS.printedMembers + 1
  report(
    'Refusing a party too large',
    `${size} members`,
    await exporting(BUILDS.now, folder, size).time,
    1000,
    'ms',
  )
})
