import { FLUENT } from '../../../model/languages'

export const [PIDGIN, BASIC] = [1, 2]

// prettier-ignore
export const LANGUAGES = ['Black Tongue', 'Clan dialect', 'Colonial', 'Courtier', 'Erenlander', 'Halfling', 'High Elven', 'Jungle Mouth', 'Norther',
  'Old Dwarven', 'Orcish', 'Other clan dialects', 'Patrol Sign', 'Sundered Tongue', 'Sylvan', 'Trader’s Tongue'] as const
export type Language = (typeof LANGUAGES)[number]

export const PIDGIN_ONLY: string[] = ['Black Tongue', 'Patrol Sign', 'Sundered Tongue'] satisfies Language[]

const RESTRICTED: Language[] = ['Patrol Sign', 'Sundered Tongue', 'Sylvan']
const UNRESTRICTED = LANGUAGES.filter((name) => !RESTRICTED.includes(name))

/** Each is had as a pidgin by one who speaks any of its kin at basic or better. With `basicFromAll`, all of them give basic. */
export const KIN: { name: Language; kin: Language[]; basicFromAll?: true }[] = [
  { name: 'Erenlander', kin: ['Norther', 'Colonial'], basicFromAll: true },
  { name: 'Halfling', kin: ['Jungle Mouth'] },
  { name: 'Jungle Mouth', kin: ['Halfling', 'High Elven'] },
  {
    name: 'Trader’s Tongue',
    kin: ['Colonial', 'Erenlander', 'Halfling', 'High Elven', 'Norther', 'Old Dwarven'],
  },
]

export interface Upbringing {
  speaks: Partial<Record<Language, number>>
  /** Those that the points from Intelligence can buy. */
  may: Language[]
  /** For languages of the player's choice. */
  points?: number
}

const fluent = (...names: Language[]) => Object.fromEntries(names.map((name) => [name, FLUENT]))

const TRADERS = 'Trader’s Tongue'
const DWARVEN = fluent('Old Dwarven', 'Clan dialect')

// prettier-ignore
const SARCOSAN: Upbringing = { speaks: fluent('Colonial', 'Erenlander'), may: ['Courtier', 'Halfling', 'Norther', 'Orcish', TRADERS] }
// prettier-ignore
const HALFLING: Upbringing = { speaks: fluent('Colonial', 'Halfling'), may: ['Black Tongue', 'Courtier', 'Erenlander', 'Jungle Mouth', 'Orcish', TRADERS] }

/** By race. */
// prettier-ignore
export const UPBRINGINGS: Record<string, Upbringing> = {
  dorn: { speaks: fluent('Erenlander', 'Norther'), may: ['Colonial', 'High Elven', 'Orcish', TRADERS] },
  'plains-sarcosan': SARCOSAN,
  'urban-sarcosan': SARCOSAN,
  erenlander: { speaks: fluent('Erenlander'), may: UNRESTRICTED },
  'clan-dwarf': { speaks: DWARVEN, may: ['Other clan dialects', 'Orcish'] },
  'kurgun-dwarf': { speaks: DWARVEN, may: ['Other clan dialects', 'Orcish', TRADERS] },
  'wood-elf': { speaks: fluent('High Elven'), may: ['Colonial', 'Erenlander', 'Halfling', 'Jungle Mouth', 'Old Dwarven', 'Orcish', 'Sylvan', TRADERS] },
  'jungle-elf': { speaks: fluent('Jungle Mouth'), may: ['Colonial', 'Erenlander', 'Halfling', 'High Elven', 'Sylvan', TRADERS] },
  'snow-elf': { speaks: { 'High Elven': FLUENT, Orcish: BASIC, 'Patrol Sign': PIDGIN }, may: ['Black Tongue', 'Erenlander', 'Norther', 'Sylvan', TRADERS] },
  'sea-elf': { speaks: fluent('High Elven', 'Jungle Mouth'), may: ['Halfling', 'Sylvan', TRADERS] },
  gnome: { speaks: fluent(TRADERS), may: UNRESTRICTED, points: BASIC + PIDGIN },
  'agrarian-halfling': HALFLING,
  'nomadic-halfling': HALFLING,
  orc: { speaks: { Orcish: FLUENT, 'Black Tongue': PIDGIN, 'High Elven': BASIC, 'Old Dwarven': BASIC }, may: UNRESTRICTED },
  'dwarf-raised-dwarrow': { speaks: { ...DWARVEN, [TRADERS]: BASIC }, may: ['Other clan dialects', 'Orcish'] },
  'gnome-raised-dwarrow': { speaks: { [TRADERS]: FLUENT, 'Old Dwarven': BASIC, 'Clan dialect': PIDGIN }, may: UNRESTRICTED, points: 2 * PIDGIN },
  dworg: { speaks: { 'Clan dialect': FLUENT, 'Old Dwarven': BASIC, Orcish: BASIC }, may: ['Other clan dialects', TRADERS] },
  'elf-raised-elfling': { speaks: { 'Jungle Mouth': FLUENT, Halfling: BASIC, 'High Elven': BASIC }, may: ['Colonial', 'Erenlander', 'Orcish', TRADERS] },
  'halfling-raised-elfling': { speaks: { ...fluent('Erenlander', 'Halfling'), 'Jungle Mouth': BASIC }, may: ['Colonial', 'Orcish', TRADERS] },
}

/** For a table's own race. */
export const ANY_UPBRINGING: Upbringing = { speaks: {}, may: UNRESTRICTED, points: FLUENT }
