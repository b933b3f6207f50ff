// A roll that an item's secret has changed, as players get it.
import { charm } from '@tests/support/bonuses'
import { computer, linesOf, read } from '@tests/support/files'
import { member, table } from '@tests/support/party'
import { expect, test } from 'vitest'
import { forPlayers, fullCharacter, fullParty } from '../files/copies'
import { fileText } from '../files/write-file'
import { bonus } from '../model/bonus'
import { checkOf } from './check'
import { entryOf } from './entry'

const RING = charm('Odd ring', bonus('save', 1, 'luck'))
const CURSED = { ...RING, secret: { bonuses: [bonus('save', -3)] } }
const wearer = (ring) => member('Ann', 'guide', { gear: [ring] })

const TEN_TO_PASS = {
  save: 'will',
  dc:
    checkOf({ character: wearer(RING), procedure: 'd20.save', with: { save: 'will', dc: 1 } }).bonus.value +
    10,
}

function saved(ring, face) {
  const request = { character: wearer(ring), procedure: 'd20.save', with: TEN_TO_PASS, dice: [face] }
  return entryOf(request, checkOf(request), { id: 'roll', at: 1 }, false)
}

test.each([3, 18])('a %i that ends the same either way cannot be told from one with a plain ring', (face) => {
  const copy = (ring) => forPlayers(fullCharacter(wearer(ring), [saved(ring, face)]))
  expect(copy(CURSED)).toEqual(copy(RING))
  expect(saved(CURSED, face).check.bonus.value).toBe(saved(RING, face).check.bonus.value - 4)
})

test('where the secret decides it, players get the verdict and no sum', () => {
  const [seen] = forPlayers(fullCharacter(wearer(CURSED), [saved(CURSED, 11)])).log
  expect(seen).toEqual({
    id: 'roll',
    at: 1,
    characterId: 'Ann',
    title: saved(RING, 11).title,
    text: 'It fails.',
  })
})

test('the same holds in a party’s journal', () => {
  function copy(ring) {
    const play = table([wearer(ring)])
    play.roll('Ann', 'd20.save', [18], { with: TEN_TO_PASS })
    return forPlayers(fullParty(play.party, play.kept.state.characters, play.entries))
  }
  expect(copy(CURSED).journal).toHaveLength(1)
  expect(copy(CURSED)).toEqual(copy(RING))
})

test('the player’s copy comes back with no question, and the GM’s roll stays true', async () => {
  const journal = [saved(CURSED, 18), { ...saved(CURSED, 11), id: 'second' }]
  const [gm, player] = [computer({ characters: [wearer(CURSED)], journal }, 'gm'), computer({}, 'player')]
  await player.take([gm.send()])
  expect(linesOf(await gm.take([player.send()]))).toEqual([])
  expect(gm.library.journal).toEqual(journal)
})

test('a log with typed bonuses is read back with no warning', async () => {
  const text = fileText(fullCharacter(wearer(RING), [saved(RING, 5), { ...saved(CURSED, 5), id: 'second' }]))
  expect((await read(text, 'ann.json')).warnings).toEqual([])
})
