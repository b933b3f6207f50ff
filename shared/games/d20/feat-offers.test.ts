import { expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { stored } from '@tests/support/characters'
import { basisOf } from './basis'
import { featOffers, specialtiesFor } from './feat-offers'
import { d20Sheet } from './sheet'

function standing(id, feats = []) {
  const who = stored(plain('d20', { classes: [{ id, level: 3 }], feats }))
  return [basisOf(who, {}), d20Sheet(who, {})]
}

test('weapon training that the class gives is not on offer', () => {
  const training = (id) =>
    featOffers(...standing(id))
      .flatMap(({ feat }) => /^(\w+)-weapon-proficiency$/.exec(feat.id)?.[1] ?? [])
      .sort()
  expect(training('ranger')).toEqual(['exotic'])
  expect(training('cleric')).toEqual(['exotic', 'martial'])
  expect(training('wizard')).toEqual(['exotic', 'martial', 'simple'])
})

test('a feat is not offered again for the same school', () => {
  const [basis, sheet] = standing('wizard', [{ id: 'spell-focus', specialty: 'illusion' }])
  const schools = (id) => specialtiesFor(basis.content.feat.get(id), basis, sheet)
  expect(schools('spell-focus')).toHaveLength(7)
  expect(schools('spell-focus')).not.toContain('Illusion')
  expect(schools('greater-spell-focus')).toContain('Illusion')
})
