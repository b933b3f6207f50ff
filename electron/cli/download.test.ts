import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it, vi } from 'vitest'
import { download } from './download'

const folder = mkdtempSync(join(tmpdir(), 'trailmark-test-'))
afterAll(() => rmSync(folder, { recursive: true }))

function installer(code: string) {
  const path = join(folder, 'install.cjs')
  writeFileSync(path, code)
  return path
}

it('says how much has arrived while the installer is still at work', async () => {
  const seen = join(folder, 'seen')
  const waitsToBeSeen = installer(`
    const fs = require('fs')
    fs.writeFileSync(fs.mkdtempSync(require('os').tmpdir() + '/part') + '/electron.zip', Buffer.alloc(3 * 2 ** 20))
    setInterval(() => fs.existsSync(${JSON.stringify(seen)}) && process.exit(), 20)`)
  const onProgress = vi.fn((megabytes) => megabytes === 3 && writeFileSync(seen, ''))
  expect(await download(waitsToBeSeen, onProgress)).toBeUndefined()
  expect(onProgress).toHaveBeenLastCalledWith(3)
})

it('names the failure, and the setting that a proxy needs', async () => {
  vi.stubEnv('ELECTRON_GET_USE_PROXY', '')
  const cause = await download(installer('throw new TypeError("fetch failed")'), () => {})
  expect(cause).toMatch(/^TypeError: fetch failed.*ELECTRON_GET_USE_PROXY=1/)
})
