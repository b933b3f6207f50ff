// The setting's spells: the SRD's, with a level and one of ten schools for a channeler, and fourteen of its own.
import { SOURCE } from '../../../core/explained'
import { withoutUndefined } from '../../../core/plain-data'
import { capitalised, idFromName } from '../../../core/text'
import { bonus } from '../../../model/bonus'
import type { SpellDefinition } from '../../../model/definitions/common'
import { from, type Content, type Listed } from '../../../model/definitions/content'
import { lasting } from '../../../model/definitions/entries'
import { LEGATE_DOMAINS } from './features/fighter-and-legate'
import { ids } from './shorthand'
import { SPELLS_BY_SCHOOL } from './spell-list'

export const CHANNELED = 'channeler'

/** Each takes Magecraft's own spells from one of the SRD's lists. */
export const TRADITIONS = [
  { name: 'Charismatic', ability: 'charisma', list: 'bard' },
  { name: 'Hermetic', ability: 'intelligence', list: 'wizard' },
  { name: 'Spiritual', ability: 'wisdom', list: 'druid' },
] as const
export type Tradition = (typeof TRADITIONS)[number]

export const FREE_WITH_MAGECRAFT = 'prestidigitation'

const SCHOOLS = Object.keys(SPELLS_BY_SCHOOL)
export const GREATER_SCHOOLS = SCHOOLS.filter((school) => school.startsWith('greater-'))
export const LESSER_SCHOOLS = SCHOOLS.filter((school) => !GREATER_SCHOOLS.includes(school))

export const schoolName = (school: string): string => school.split('-').map(capitalised).join(' ')

const spell = (name: string, text: string, more: Partial<SpellDefinition> = {}): SpellDefinition => ({
  id: idFromName(name),
  name,
  text,
  levels: {},
  ...more,
})

const [TEN_MINUTES_A_LEVEL, HOUR_A_LEVEL] = [lasting('minute', 0, 10), lasting('hour', 0, 1)]

/** The sources give these few figures and no others. */
// prettier-ignore
const OWN = [
  spell('Charm repair', 'A minor or lesser charm that was used works once more'),
  spell('Detect astirax', 'Feel where the Shadow’s magic-hunters are', { range: 'Long', duration: TEN_MINUTES_A_LEVEL }),
  spell('Disguise ally', 'A willing creature looks like another: +10 to Disguise', { area: '1 willing creature', duration: TEN_MINUTES_A_LEVEL, bonuses: [bonus('skill.disguise', 10)] }),
  spell('Disguise weapon', 'Weapons pass for harmless things', { area: '1 weapon/level', duration: HOUR_A_LEVEL }),
  spell('Far whisper', '+4 to hear the Whispering Wood, and from farther off', { effect: 'Hears to 10 miles/level' }),
  spell('Greenshield', 'Leaves close in to screen a camp', { area: '30 ft', duration: HOUR_A_LEVEL }),
  spell('Halfling burrow', 'A hidden hole in the ground, to lie low in', { area: '1 Small creature/level', duration: HOUR_A_LEVEL }),
  spell('Lifetrap', 'Living force grips and sears the undead', { area: '50-ft radius', effect: '3d6 to undead' }),
  spell('Nature’s revelation', 'The wild points out whoever is hiding', { area: '30-ft radius' }),
  spell('Nexus fuel', 'A sacrifice refills a power nexus faster', { effect: '+1 recovery for each Hit Die' }),
  spell('Silver blood', 'Your blood is poison to an astirax', { duration: lasting('hour', 1) }),
  spell('Silver storm', 'A blast of silver needles', { area: 'Cone', save: 'Reflex half', effect: '1d4/level (max 15d4)' }),
  spell('Silver wind', 'Glittering dust outlines all within it, and may blind', { area: '10-ft radius', effect: '1d6 a round' }),
  spell('Stone soup', 'A pot of water and a stone make a meal', { effect: 'Feeds 1 creature/level' }),
]

const LEGATE_LISTS = ['cleric', ...LEGATE_DOMAINS.map((domain) => `domain-${domain}`)]

/** Those that a channeler or a legate can have, and those that are `alsoNamed`, as a path's are. */
export function spellsOver(game: Content, alsoNamed: string[]): Listed<SpellDefinition>[] {
  const places = new Map(
    Object.entries(SPELLS_BY_SCHOOL).flatMap(([school, levels]) =>
      levels.flatMap((list, level) => ids(list).map((id) => [id, { school, level }] as const)),
    ),
  )
  return [...game.spell.values(), ...from(SOURCE.fanGenerators, OWN)]
    .map((usual) => {
      const { school, level } = places.get(usual.id) ?? {}
      const levels = Object.entries({ [CHANNELED]: level, ...usual.levels }).filter(
        (entry): entry is [string, number] =>
          entry[1] !== undefined && [CHANNELED, ...LEGATE_LISTS].includes(entry[0]),
      )
      // Spell Focus, and whatever else names a whole school, reaches both of its halves.
      const whole = school?.split('-')[1]
      return withoutUndefined({
        ...usual,
        levels: Object.fromEntries(levels),
        schools: school ? [school] : usual.schools,
        tags: whole ? [whole, ...(usual.tags ?? [])] : usual.tags,
      })
    })
    .filter(({ name, levels }) => Object.keys(levels).length > 0 || alsoNamed.includes(name))
}
