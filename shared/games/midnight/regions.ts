// Where a race is at home, and which of the foraging regions that covers.
import type { D20Sheet } from '../d20/sheet'

/** An inner region states its whole bonus, and only the best of this type counts. */
export const REGION_BONUS = 'favoured-region'

export interface Region {
  name: string
  /** The situation that its bonus waits for. */
  when: string
  /** The rows of the foraging table that lie in it. With none, only a tick at the check says that one is there. */
  covers: string[]
}

const region = (name: string, when: string, ...covers: string[]): Region => ({ name, when, covers })

export const REGIONS = {
  northlands: region('Northlands', 'in the Northlands', 'northlands'),
  centralErenland: region('Central Erenland', 'in Central Erenland', 'central-plains'),
  rivers: region('rivers', 'on the rivers of Central Erenland'),
  southernErenland: region('Southern Erenland', 'in Southern Erenland', 'southern-erenland'),
  kaladruns: region('Kaladruns', 'in the Kaladruns', 'kaladrun-mountains'),
  underKaladruns: region('underground', 'under the Kaladruns'),
  onKaladruns: region('surface', 'on the surface of the Kaladruns'),
  erethor: region('Erethor', 'in Erethor', 'aruun', 'caraheen', 'miraleen', 'veradeen'),
  aruun: region('Aruun', 'in the Aruun', 'aruun'),
  caraheen: region('Caraheen', 'in the Caraheen', 'caraheen'),
  miraleen: region('Miraleen', 'in the Miraleen', 'miraleen'),
  veradeen: region('Veradeen', 'in the Veradeen', 'veradeen'),
  northernMarches: region('Northern Marches', 'in the Northern Marches', 'northern-marches'),
}

/** The situations of this sheet's Survival that hold in a foraging region. */
export function favouredIn({ skills }: D20Sheet, foraging: string): string[] {
  const { situational } = skills.find(({ id }) => id === 'survival')!
  return Object.values(REGIONS)
    .filter(
      ({ when, covers }) =>
        covers.includes(foraging) && situational.some(({ situation }) => situation === when),
    )
    .map(({ when }) => when)
}
