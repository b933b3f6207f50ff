// Gear for the wilds that the Player's Handbook does not both price and weigh.
import type { ItemDefinition } from '../../../model/definitions/common'
import { equipment, gear } from '../../../model/definitions/entries'
import { cp, gp, sp } from '../../../model/gear/coins'

// prettier-ignore
export const SURVIVAL_GEAR: ItemDefinition[] = [
  gear('bedroll', 'Bedroll', 5, sp(2), { tags: ['bedding'] }),
  gear('sleeping-furs', 'Sleeping furs', 10, gp(5), { tags: ['bedding'] }),
  equipment('clothing', 'furs', 'Furs', 10, gp(12), { tags: ['warm-clothing'] }),
  equipment('clothing', 'winter-clothes', 'Winter clothes', 7, gp(8), { tags: ['warm-clothing'] }),
  equipment('clothing', 'desert-robes', 'Desert robes', 3, gp(2), { tags: ['cool-clothing'] }),
  equipment('clothing', 'oilskin-cloak', 'Oilskin cloak', 3, gp(2), { tags: ['rain-clothing'] }),
  gear('snowshoes', 'Snowshoes', 4, gp(3), { tags: ['snowshoes'] }),
  gear('skis', 'Skis and poles', 10, gp(8), { tags: ['snowshoes'] }),
  gear('snow-goggles', 'Snow goggles', 0.1, sp(5)),
  gear('ice-axe', 'Ice axe', 4, gp(4)),
  gear('sledge', 'Sledge, hand-drawn', 25, gp(5)),
  gear('tarpaulin', 'Tarpaulin', 5, gp(2), { tags: ['shelter'], text: 'Roofs two people.' }),
  gear('waterskin', 'Waterskin', 1, gp(1), { tags: ['holds-water'], text: 'Holds a gallon. Weighed empty.' }),
  gear('water-cask', 'Water cask', 10, gp(2), { tags: ['cask'], text: 'Holds ten gallons. Weighed empty.' }),
  gear('ration', 'Ration, one day', 1, sp(15), { tags: ['ration'] }),
  gear('iron-rations', 'Iron rations, one week', 7, gp(15), { tags: ['week-of-rations'] }),
  gear('fodder', 'Fodder, one day', 10, cp(5), { tags: ['fodder'] }),
  gear('firewood', 'Firewood, one night', 20, cp(1), { tags: ['fuel'] }),
]
