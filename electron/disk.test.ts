import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it, onTestFinished, vi } from 'vitest'
import { LIMITS } from '@shared/core/limits'
import { causeOf, readIncoming, writeNewFolder, writeWhole } from './disk'

const folder = mkdtempSync(join(tmpdir(), 'trailmark-test-'))
afterAll(() => rmSync(folder, { recursive: true }))

it('names why a file could not be saved, and leaves nothing behind', async () => {
  await expect(writeWhole(join(folder, 'gone/Brenna.json'), '{}')).rejects.toThrow(
    'Could not save Brenna.json: there is no such file or folder.',
  )
  await expect(writeWhole(join(folder, 'big.json'), new Uint8Array(LIMITS.fileBytes + 1))).rejects.toThrow(
    'could not be opened again',
  )
  expect(readdirSync(folder)).toEqual([])
})

it('refuses a huge file by its size alone, and a folder', async () => {
  const huge = join(folder, 'huge.json')
  writeFileSync(huge, '')
  // Sparse, and more than Node could read.
  truncateSync(huge, 3 * 2 ** 30)
  expect(await readIncoming(huge)).toEqual({
    name: 'huge.json',
    refusal: expect.stringContaining('too large: 3072 MB'),
  })
  expect(await readIncoming(folder)).toMatchObject({ refusal: expect.stringContaining('not a file') })
})

async function* filesOf(texts: Record<string, string>, failure?: Error) {
  for (const [name, text] of Object.entries(texts)) yield { name, bytes: Buffer.from(text) }
  if (failure) throw failure
}

it('writes a second folder of the same name beside the first', async () => {
  const parent = mkdtempSync(join(folder, 'parent-'))
  await writeNewFolder(parent, 'Sheets', filesOf({ 'a.pdf': 'first' }))
  expect(await writeNewFolder(parent, 'Sheets', filesOf({ 'a.pdf': 'second' }))).toBe(
    join(parent, 'Sheets (2)'),
  )
  expect(readFileSync(join(parent, 'Sheets/a.pdf'), 'utf8')).toBe('first')
  expect(readFileSync(join(parent, 'Sheets (2)/a.pdf'), 'utf8')).toBe('second')
})

it('leaves no folder if one of its files cannot be made or written', async () => {
  const parent = mkdtempSync(join(folder, 'parent-'))
  await expect(
    writeNewFolder(parent, 'Sheets', filesOf({ 'a.pdf': '' }, new Error('No page'))),
  ).rejects.toThrow('No page')
  await expect(writeNewFolder(parent, 'Sheets', filesOf({ 'a.pdf': '', 'gone/b.pdf': '' }))).rejects.toThrow(
    'Could not save b.pdf',
  )
  expect(readdirSync(parent)).toEqual([])
})

it('tells a file that Windows holds open from a folder that is forbidden', () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
  expect(causeOf({ code: 'EPERM', syscall: 'rename' })).toContain('open in another program')
  expect(causeOf({ code: 'EPERM', syscall: 'open' })).toBe('you do not have permission')
})
