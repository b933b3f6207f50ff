import { expect, it } from 'vitest'
import { FORMAT_VERSION } from '@shared/model/version'
import characters from '@tests/fixtures/acceptance/characters.json'
import { backupBytes, readBackupFile } from './backup-file'

const empty = { characters: [], parties: [], journal: [], baselines: [], bin: [], settings: [] }
const fighter = { ...characters.fighter, id: 'a', name: 'Ольга', gmNotes: 'A spy', fromLater: [1] }

it('keeps every record as it is, a damaged one too', async () => {
  const dump = { ...empty, characters: [fighter, { id: 'b', classes: 7 }] }
  const backup = await readBackupFile('backup.json', await backupBytes(dump, FORMAT_VERSION))
  expect(backup.characters).toEqual(dump.characters)
})

it('makes no backup of an empty database', async () => {
  expect(
    await backupBytes({ ...empty, settings: [{ id: 'theme', value: 'dark' }] }, FORMAT_VERSION),
  ).toBeNull()
})

it('makes no backup that would be refused', async () => {
  await expect(backupBytes({ ...empty, characters: [fighter] }, FORMAT_VERSION + 1)).rejects.toThrow()
})

it('says that a character file is not a backup', async () => {
  await expect(readBackupFile('a.json', Buffer.from(JSON.stringify(fighter)))).rejects.toThrow('not a backup')
})
