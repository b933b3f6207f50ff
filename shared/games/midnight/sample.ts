import { idFromName } from '../../core/text'
import type { D20Character } from '../../model/d20/character'
import { HOUR, morningOf } from '../../model/party/clock'
import type { Sample } from '../../model/party/travel'
import { FORMAT_VERSION } from '../../model/version'
import { D20_ABILITIES } from '../d20/abilities'
import { CHANNELER } from './content/classes'

const BASE = {
  format: 'trailmark/character',
  version: FORMAT_VERSION,
  system: 'd20',
  setting: 'midnight',
} satisfies Partial<D20Character>

const words = (list: string) => list.split(' ')
const picks = (list: string) => words(list).map((id) => ({ id }))
const ranks = (skills: Record<string, number>) => Object.entries(skills).map(([id, ranks]) => ({ id, ranks }))
const chosen = (of: string, id: string, specialty?: string) => ({ id, of, ...(specialty && { specialty }) })
const known = (level: number, names: string) =>
  names.split(', ').map((name) => ({ id: idFromName(name), name, class: CHANNELER, level }))
const six = (...scores: number[]) =>
  Object.fromEntries(D20_ABILITIES.map((name, place) => [name, scores[place]])) as D20Character['abilities']

export const VERADEEN: Sample = {
  story: {
    name: 'North of the Veradeen',
    setting: 'midnight',
    route: {
      destination: 'Elfwatch',
      legs: [
        { id: 'downs', name: 'The cold downs', miles: 34, terrain: 'rolling-hills', region: 'northlands' },
        {
          id: 'eaves',
          name: 'The Veradeen',
          miles: 16,
          terrain: 'medium-forest',
          way: 'trail',
          region: 'veradeen',
          watered: true,
        },
      ],
    },
    journey: {
      day: 3,
      clock: morningOf(3),
      conditions: {
        terrain: 'rolling-hills',
        weather: 'overcast',
        region: 'northlands',
        season: 'autumn',
        byDay: 52,
        byNight: 38,
      },
      along: 19,
      leg: 'downs',
      food: 14,
      water: 17,
      miles: 19,
    },
    notes: 'Carrying a sealed letter to the elves, with the Shadow’s scouts behind.',
    gmNotes: 'The letter is a forgery, and the legate knows it.',
  },
  followers: ['mule'],
  trail: { name: 'Orc patrol', madeAt: morningOf(3) - 5 * HOUR, creatures: 12, surface: 'soft' },
  // prettier-ignore
  cast: [
    {
      character: {
        ...BASE, name: 'Kaela Thorn', race: 'dorn', heroicPath: 'northblooded', alignment: 'neutral-good',
        classes: [{ id: 'wildlander', level: 4, hitDice: [8, 5, 6, 4] }], xp: 7_200,
        abilities: six(14, 16, 12, 10, 15, 9),
        features: [chosen('wildlander-trait', 'master-hunter', 'orcs'), chosen('wildlander-trait', 'woodland-stride')],
        skills: ranks({ survival: 7, spot: 7, listen: 7, hide: 7, 'move-silently': 7, swim: 4, climb: 5, heal: 5 }),
        feats: picks('self-sufficient alertness point-blank-shot'),
      },
      gear: words('studded-leather long-bow arrow short-sword backpack bedroll'),
      jobs: ['guide', 'trail-hider'],
    },
    {
      character: {
        ...BASE, name: 'Eirwen', race: 'wood-elf', heroicPath: 'naturefriend', alignment: 'true-neutral',
        classes: [{ id: CHANNELER, level: 4, hitDice: [6, 4, 6, 5] }], xp: 6_800,
        abilities: six(11, 14, 10, 12, 16, 12), hitPoints: { damage: 4 },
        languages: ['Erenlander (basic)'],
        features: [
          chosen('tradition', 'spiritual-tradition'), chosen('spiritual-gifts', 'mastery-of-nature'),
          ...['Detect magic', 'Know direction', 'Light', 'Mending'].map((name) => chosen('innate-magic', 'innate-spell', name)),
        ],
        skills: ranks({ survival: 7, heal: 7, 'handle-animal': 7, concentration: 7, spellcraft: 7, swim: 4 }),
        feats: [
          ...picks('iron-will extra-gift'),
          ...['Transmutation', 'Lesser Conjuration'].map((specialty) => ({ id: 'spellcasting', specialty })),
        ],
        spells: [
          ...known(0, 'Create water, Detect poison, Guidance, Resistance, Prestidigitation'),
          ...known(1, 'Cure light wounds, Endure elements, Entangle, Goodberry, Longstrider'),
          ...known(2, 'Barkskin, Wood shape, Cure moderate wounds'),
        ],
      },
      gear: words('quarterstaff sling sling-bullet backpack'),
      jobs: ['forager'],
    },
    {
      character: {
        ...BASE, name: 'Tam', race: 'nomadic-halfling', heroicPath: 'shadow-walker', alignment: 'chaotic-good',
        classes: [{ id: 'rogue', level: 4, hitDice: [6, 4, 3, 5] }], xp: 6_500,
        abilities: six(9, 18, 12, 10, 11, 13),
        features: [chosen('nomad-calling', 'saddle-bred'), chosen('innate-magic', 'innate-spell', 'Ghost sound')],
        skills: ranks({ hide: 7, 'move-silently': 7, listen: 7, spot: 7, climb: 7, search: 7, 'open-lock': 7, bluff: 7 }),
        feats: picks('stealthy weapon-finesse'),
      },
      gear: words('leather dagger sling sling-bullet backpack'),
    },
    {
      character: {
        ...BASE, name: 'Borgar', race: 'kurgun-dwarf', heroicPath: 'ironborn', alignment: 'chaotic-neutral',
        classes: [{ id: 'barbarian', level: 4, hitDice: [12, 7, 9, 6] }], xp: 6_900,
        abilities: six(16, 12, 16, 10, 12, 7), hitPoints: { damage: 6 },
        skills: ranks({ survival: 7, climb: 7, listen: 7, intimidate: 7 }),
        feats: picks('endurance toughness'),
      },
      gear: words('hide greataxe hand-axe backpack bedroll'),
      jobs: ['trailblazer'],
    },
  ],
}
