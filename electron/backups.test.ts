import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { replaceFile } from './whole-file'
import { listBackups, readBackup, writeBackup } from './backups'

vi.mock('./whole-file', { spy: true })

let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'trailmark-test-'))))
afterEach(() => rmSync(folder, { recursive: true }))

async function writeAt(count, minute = count) {
  const time = new Date(Date.UTC(2026, 0, 1, 9, minute))
  await writeBackup(folder, Buffer.from('{"林":1}'), 'automatic', count, time)
  return (await listBackups(folder))[0]
}

it('lists and reads what it wrote, and nothing else', async () => {
  const written = await writeAt(5)
  writeFileSync(join(folder, 'notes.json'), '{}')
  expect(await listBackups(folder)).toEqual([
    { name: written.name, count: 5, time: '2026-01-01T09:05:00.000Z', reason: 'automatic', bytes: 9 },
  ])
  expect(String(await readBackup(folder, written.name))).toBe('{"林":1}')
  await expect(readBackup(folder, 'notes.json')).rejects.toThrow('not one of')
  await expect(readBackup(folder, `../${written.name}`)).rejects.toThrow('not one of')
})

it('clears out expired and unfinished backups, but not the user’s own files', async () => {
  const first = await writeAt(0)
  writeFileSync(join(folder, `${first.name}.123456`), '{')
  writeFileSync(join(folder, 'mine.json.1'), '{}')
  for (let minute = 1; minute < 12; minute++) await writeAt(minute)
  expect(readdirSync(folder).filter((name) => name.startsWith('trailmark'))).toHaveLength(10)
  expect(readdirSync(folder)).toContain('mine.json.1')
})

it('keeps and lists first what was written last, though the clock is set back', async () => {
  for (let count = 1; count <= 12; count++) await writeAt(count, 30 + count)
  for (let count = 13; count <= 15; count++) await writeAt(count, count - 24 * 60)
  expect((await listBackups(folder)).map(({ count }) => count)).toEqual([15, 14, 13, 12, 11, 10, 9, 8, 7, 6])
})

it('lists and reads the first release’s backups', async () => {
  const name = 'trailmark-2026-01-01T09-59-00.000Z-quit.json'
  writeFileSync(join(folder, name), '{}')
  expect(await listBackups(folder)).toEqual([
    { name, count: 0, time: '2026-01-01T09:59:00.000Z', reason: 'quit', bytes: 2 },
  ])
  expect(String(await readBackup(folder, name))).toBe('{}')
})

it('keeps every older backup when the new one does not read back', async () => {
  for (let minute = 0; minute < 10; minute++) await writeAt(minute)
  const before = readdirSync(folder)
  vi.mocked(replaceFile).mockImplementationOnce(async (path) => writeFileSync(path, '{"'))
  await expect(writeAt(10)).rejects.toThrow('did not read back')
  expect(readdirSync(folder)).toEqual(before)
})
