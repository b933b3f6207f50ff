import { expect, test } from 'vitest'
import type { SpellDefinition } from '@shared/model/definitions/common'
import { searchSpells } from './spell-search'

const offer = (name: string, { text = '', level = 1, objection = null as string | null } = {}) => ({
  spell: { name, text } as SpellDefinition,
  level,
  objection,
  kinds: '',
})

function search(query: string) {
  const { shown, elsewhere } = searchSpells(query, {
    offers: [
      offer('Alarm', { text: 'Wakes you from sleep' }),
      offer('Dancing Lights'),
      offer('Light'),
      offer('Magic Missile', { objection: 'Of an opposed school.' }),
      offer('Read Magic'),
    ],
    others: [
      offer('Demishadow Magic', { level: 6 }),
      offer('Sleep'),
      offer('Fireball', { level: 3 }),
      offer('Lightning Bolt', { level: 3 }),
    ],
    level: 1,
    withBarred: false,
  })
  return [shown.map(({ spell }) => spell.name), elsewhere]
}

test.each([
  ['', ['Alarm', 'Dancing Lights', 'Light', 'Read Magic'], undefined],
  ['light', ['Light', 'Dancing Lights'], undefined],
  ['magic', ['Read Magic', 'Magic Missile'], undefined],
  ['magic mis', ['Magic Missile'], undefined],
  ['slee', ['Alarm'], 'Sleep is on the sheet already.'],
  ['fireb', [], 'Fireball is a level 3 spell.'],
  ['bramble coat', [], undefined],
])('“%s” finds %j', (query, names, elsewhere) => expect(search(query)).toEqual([names, elsewhere]))
