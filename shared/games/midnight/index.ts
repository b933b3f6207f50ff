import type { Procedure } from '../../model/procedure'
import type { DcTable, Setting } from '../../model/setting'
import { channelingOf } from './channeling'
import { LAYER } from './content'
import { PATHS } from './content/paths'
import { RACE_OUTLINES } from './content/races'
import { SPECIALTIES, SYNERGIES } from './content/skills'
import { giversOf } from './givers'
import { languagesOf } from './languages'
import { PCGEN } from './pcgen'
import { problemsOf } from './problems'
import { counterTrack, evade, forage } from './procedures'
import { MIDNIGHT_TABLES, midnightDc, type MidnightTable } from './tables'
import { MIDNIGHT_TRAVEL } from './travel'

const table = (id: MidnightTable, procedure: Procedure): DcTable => ({
  id,
  ...MIDNIGHT_TABLES[id],
  procedure: procedure.id,
  lines: (rules) => MIDNIGHT_TABLES[id].rows.flatMap((row) => midnightDc(id, row.id, rules).lines),
})

export const MIDNIGHT: Setting = {
  id: 'midnight',
  name: 'MIDNIGHT',
  system: 'd20',
  adds: 'Foraging by region, patrols and counter-tracking.',
  procedures: [forage, evade, counterTrack],
  travel: MIDNIGHT_TRAVEL,
  // prettier-ignore
  uses: {
    [forage.id]: { name: 'Forage', setBy: 'region', reminder: 'As finding food and water, where food is scarce' },
    [evade.id]: { name: 'Evade patrols', setBy: 'cover', reminder: 'Dark, rain and a small group help. One failure draws a patrol' },
    [counterTrack.id]: { name: 'Counter-track', setBy: 'surface', reminder: 'Half pace. The pursuers’ DC rises by 1 for each 2 over' },
  },
  tables: [table('evade', evade), table('counterTrack', counterTrack), table('forage', forage)],
  aboutTables:
    'Copy the DCs for evading and counter-tracking from the book’s Table 5–4, and check those for foraging.',
  aboutSample: 'Four heroes who must slip past the Shadow’s patrols.',
  layer: LAYER,
  caution:
    'MIDNIGHT’s figures come from two fan-made character generators, and not from the book. Check any that matter against your copy.',
  races: RACE_OUTLINES,
  usualRace: 'erenlander',
  paths: PATHS,
  specialties: SPECIALTIES,
  synergies: SYNERGIES,
  givers: giversOf,
  languages: languagesOf,
  casters: channelingOf,
  problems: problemsOf,
  pcgen: PCGEN,
  rulings: [
    {
      id: 'midnight-characters',
      caution: 'Unverified',
      title: 'MIDNIGHT’s characters',
      text: 'The races, classes, heroic paths, feats, weapons and spell list follow two fan-made character generators, and not the book. Prices are in value points, shown as gold.',
      about: [],
    },
    {
      id: 'spell-energy',
      caution: 'Unverified',
      title: 'Spell energy',
      text: 'With Magecraft, a spell costs a point for each of its levels, and never less than 1. Each point that is lacking costs 1 Constitution. A night’s rest brings back both.',
      about: ['feat:midnight/magecraft'],
    },
    {
      id: 'forage',
      caution: 'Ruling',
      title: 'Foraging in MIDNIGHT',
      text: 'The region’s DC takes the place of 10. As elsewhere, a better result feeds more people.',
      about: [`procedure:${forage.id}`],
      figures: ['forageStep'],
    },
    {
      id: 'table-5-4',
      caution: 'Stand-in',
      title: 'MIDNIGHT’s Table 5–4',
      text: 'The DCs for evading patrols and for counter-tracking are placeholders, not the book’s. Copy the real ones into the house rules.',
      about: ['table:evade', 'table:counterTrack'],
    },
    {
      id: 'regions',
      caution: 'Unverified',
      title: 'MIDNIGHT’s regions',
      text: 'The foraging DCs, and the +2 in a race’s favoured region, come from fan pages and not from the book.',
      about: ['table:forage'],
    },
  ],
}
