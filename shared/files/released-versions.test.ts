// The files in tests/fixtures/v1/ were saved by the app. They are never edited: they stand for users' own.
import { sheet } from '@tests/support/characters'
import { computer, fixture, read } from '@tests/support/files'
import { describe, expect, it } from 'vitest'
import { fullCharacter, fullParty, houseRulesFile } from './copies'
import { fileText } from './write-file'

async function opened(name) {
  const text = fixture(`v1/${name}.json`)
  expect((await read(text)).warnings).toEqual([])
  const { library, take } = computer()
  await take([text])
  for (const character of library.characters) expect(sheet(character).problems).toBeInstanceOf(Array)
  return { ...library, file: JSON.parse(text) }
}

describe('a file of version 1 opens whole, and is saved again the same', () => {
  it.each(['character-adnd2e', 'character-d20'])('%s', async (name) => {
    const { characters, journal, file } = await opened(name)
    expect(journal).not.toHaveLength(0)
    expect(JSON.parse(fileText(fullCharacter(characters[0], journal)))).toEqual(file)
  })

  it.each(['party-adnd2e', 'party-midnight'])('%s', async (name) => {
    const { parties, characters, journal, file } = await opened(name)
    expect(journal).not.toHaveLength(0)
    expect(JSON.parse(fileText(fullParty(parties[0], characters, journal)))).toEqual(file)
  })

  it('house rules', async () => {
    const { houseRules, file } = await opened('house-rules')
    expect(JSON.parse(fileText(houseRulesFile(houseRules)))).toEqual(file)
  })

  it('a backup', async () => {
    const text = fixture('v1/backup.json')
    const { backup, characters, warnings } = await read(text)
    expect([backup, characters, warnings]).toEqual([JSON.parse(text), JSON.parse(text).characters, []])
  })
})
