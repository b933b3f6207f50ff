import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { LIMITS } from '@shared/core/limits'
import { readIncoming, writeWhole } from './disk'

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
