import { expect, test } from 'vitest'
import { GAMES } from '../games'
import { detailsOf } from './describe'

test.each([
  ['adnd2e', 'spell', 'haste', 'Lasts for a time', '3 rounds and 1 round a level'],
  ['d20', 'spell', 'barkskin', 'Lasts for a time', '10 minutes a level'],
  ['d20', 'feature', 'turn-undead', 'Has uses a day', '3 and the Charisma modifier'],
  [
    'd20',
    'item',
    'stone-of-good-luck',
    'Bonuses while worn',
    '+1 to all saves, all ability checks and all skills (luck)',
  ],
  [
    'd20',
    'spell',
    'bless',
    'Bonuses',
    '+1 to all attacks (morale); +1 to all saves (morale), only against fear',
  ],
  ['adnd2e', 'item', 'gauntlets-of-ogre-power', 'Bonuses while worn', 'Muscle becomes 18/00'],
])('%s %s %s reads plainly', (system, kind, id, label, text) => {
  const content = GAMES[system].content()
  expect(detailsOf(GAMES[system], kind, content[kind].get(id), content)).toContainEqual({ label, text })
})
