import { expect, it } from 'vitest'
import { FORMAT_VERSION } from '@shared/model/version'
import { character } from '@tests/support/characters'
import { backupBytes, readBackupFile } from './backup-file'
import { restoreAll } from './restore-changes'
import { compareTheRest, stateOf } from './restore-preview'

const then = {
  characters: [{ ...character(), id: 'brenna', gmNotes: undefined }],
  parties: [{ name: 'Company', journey: { day: 1 }, id: 'company' }],
  journal: [
    { title: 'Day 1', partyId: 'company', id: 'first' },
    { title: 'Swimming', characterId: 'brenna', id: 'own' },
  ],
  baselines: [],
  bin: [],
  settings: [],
}

it('finds everything the same in a backup that has just been made', async () => {
  const backup = await readBackupFile('backup.json.gz', await backupBytes(then, FORMAT_VERSION))
  expect(stateOf(then.characters[0], backup.characters[0])).toBe('The same')
  expect(compareTheRest(then, backup).map(({ state }) => state)).toEqual(Array(3).fill('The same'))
  expect(restoreAll(then, backup, 1)).toEqual([])
})

it('names the party, the journal and the house rules that a restore would take back', () => {
  const now = {
    parties: [{ ...then.parties[0], journey: { day: 2 }, houseRules: { kits: [] } }],
    journal: [...then.journal, { id: 'second', partyId: 'company' }],
    settings: [{ id: 'houseRules', value: { kits: [] } }],
  }
  expect(compareTheRest(now, then).map(Object.values)).toEqual([
    ['Company', 'Its roster and journey, and its house rules go back to how they were.', 'Changed since'],
    ['Journal of Company', '1 later entry is dropped.', 'Changed since'],
    ['Characters’ logs', '', 'The same'],
    ['House rules', 'They go back to how they were.', 'Changed since'],
  ])
  expect(compareTheRest({ parties: [], journal: [], settings: [] }, then)).toMatchObject([
    { name: 'Company', state: 'Missing now' },
    { name: 'Characters’ logs', effect: '1 entry is put back.' },
  ])
})
