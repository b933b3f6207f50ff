import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { replaceFile } from './whole-file'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, rename: vi.fn(real.rename) }
})

let folder, path
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'trailmark-test-'))
  writeFileSync((path = join(folder, 'Brenna.json')), 'older', { mode: 0o600 })
})
afterEach(() => rmSync(folder, { recursive: true }))

const failure = (code) => Object.assign(new Error(code), { code })

it('waits for a file that another program holds for a moment', async () => {
  vi.mocked(rename).mockRejectedValueOnce(failure('EPERM')).mockRejectedValueOnce(failure('EBUSY'))
  await replaceFile(path, Buffer.from('newer'))
  expect(readFileSync(path, 'utf8')).toBe('newer')
})

it('leaves the older file, and nothing else, when it fails', async () => {
  vi.mocked(rename).mockRejectedValueOnce(failure('EIO'))
  await expect(replaceFile(path, Buffer.from('newer'))).rejects.toThrow('EIO')
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['Brenna.json'], 'older'])
})

it.skipIf(process.platform === 'win32')('keeps a link a link, and a private file private', async () => {
  const link = join(folder, 'link.json')
  symlinkSync(path, link)
  await replaceFile(link, Buffer.from('newer'))
  expect([lstatSync(link).isSymbolicLink(), readFileSync(path, 'utf8')]).toEqual([true, 'newer'])
  expect(statSync(path).mode & 0o777).toBe(0o600)
})
