import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { itemOf } from '../../model/gear/catalogue'
import { FORMAT_VERSION } from '../../model/version'
import { adnd2eContent } from './content'

const item = (id: string, more = {}) => ({ ...itemOf(adnd2eContent().item.get(id)!), ...more })

/** Two of her slots are left to spend. */
export const SAMPLE_CHARACTER: Adnd2eCharacter = {
  format: 'trailmark/character',
  version: FORMAT_VERSION,
  system: 'adnd2e',
  name: 'Brenna Ashgrove',
  race: 'human',
  alignment: 'neutral-good',
  languages: ['Common'],
  classes: [{ id: 'ranger', level: 4, xp: 11_400, hitDice: [10, 8, 7, 9] }],
  // prettier-ignore
  abilities: {
    stamina: 14, muscle: 14, aim: 13, balance: 13, health: 15, fitness: 14,
    reason: 12, knowledge: 14, intuition: 16, willpower: 13, leadership: 10, appearance: 10,
  },
  hitPoints: { damage: 3 },
  proficiencies: [
    { id: 'animal-lore' },
    { id: 'fire-building' },
    { id: 'hunting' },
    { id: 'set-snares' },
    { id: 'survival', specialty: 'woodland' },
  ],
  weaponProficiencies: [
    { id: 'spear' },
    { id: 'long-bow' },
    { id: 'dagger' },
    { id: 'hand-axe' },
    { id: 'long-sword' },
  ],
  gear: [
    item('studded-leather', { worn: true }),
    item('spear'),
    item('long-bow'),
    item('flight-arrow', { quantity: 12 }),
    item('dagger'),
    item('backpack'),
    item('winter-blanket'),
    item('wineskin'),
  ],
  coins: { gp: 14, sp: 6 },
  notes: 'Owes the ferryman at Ashwood Ford a favour.',
}
