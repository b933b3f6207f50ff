import { idFromName } from '../../../core/text'
import { SUB_ABILITIES } from '../../../model/adnd2e/abilities'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { HOUR, morningOf } from '../../../model/party/clock'
import type { Sample } from '../../../model/party/travel'
import { FORMAT_VERSION } from '../../../model/version'
import { SAMPLE_CHARACTER } from '../sample'

const BASE = {
  format: 'trailmark/character',
  version: FORMAT_VERSION,
  system: 'adnd2e',
  languages: ['Common'],
} satisfies Partial<Adnd2eCharacter>

const words = (list: string) => list.split(' ')

/** "survival:woodland" has a specialty. */
const picks = (list: string) =>
  words(list).map((pick) => {
    const [id, specialty] = pick.split(':')
    return { id: id!, ...(specialty && { specialty }) }
  })

const twelve = (...scores: number[]) =>
  Object.fromEntries(
    SUB_ABILITIES.map((name, place) => [name, scores[place]]),
  ) as Adnd2eCharacter['abilities']

const ready = (caster: string, level: number, name: string) => ({
  id: idFromName(name),
  name,
  class: caster,
  level,
  prepared: 1,
})

export const ASHWOOD: Sample = {
  story: {
    name: 'The Ashwood Company',
    route: {
      destination: 'Karrow Keep',
      legs: [
        { id: 'road', name: 'Greyford', miles: 45, terrain: 'plains', way: 'highway', watered: true },
        { id: 'ashwood', name: 'The Ashwood', miles: 35, terrain: 'light-forest' },
        {
          id: 'barrows',
          name: 'The Barrows',
          miles: 20,
          terrain: 'rolling-hills',
          way: 'trail',
          watered: true,
        },
      ],
    },
    journey: {
      day: 12,
      clock: morningOf(12),
      conditions: { terrain: 'light-forest', season: 'summer' },
      along: 64,
      leg: 'ashwood',
      food: 18,
      water: 21,
      miles: 64,
    },
    notes: 'Hired by the reeve of Ashwood Ford to find who burned the mill.',
    gmNotes: 'The reeve paid the raiders himself.',
  },
  followers: ['mule'],
  trail: { name: 'Raiders from the mill', madeAt: morningOf(12) - 14 * HOUR, creatures: 9, surface: 'firm' },
  cast: [
    {
      character: {
        ...SAMPLE_CHARACTER,
        proficiencies: [...SAMPLE_CHARACTER.proficiencies!, ...picks('trail-marking animal-rending')],
      },
      jobs: ['hunter'],
    },
    {
      character: {
        ...BASE,
        name: 'Durgan Flint',
        race: 'dwarf',
        alignment: 'lawful-good',
        classes: [{ id: 'fighter', level: 4, xp: 10_900, hitDice: [10, 6, 8, 6] }],
        abilities: twelve(17, 17, 11, 10, 16, 16, 10, 10, 11, 14, 9, 8),
        proficiencies: picks('alertness fire-building rope-use mountaineering eating spelunking'),
        weaponProficiencies: picks('battle-axe warhammer dagger light-crossbow'),
        coins: { gp: 22 },
      },
      gear: words('chain-mail battle-axe backpack wineskin bedroll'),
    },
    {
      character: {
        ...BASE,
        name: 'Ilythra',
        race: 'elf',
        alignment: 'chaotic-good',
        classes: [{ id: 'mage', level: 3, xp: 9_200, hitDice: [4, 2, 3] }],
        abilities: twelve(9, 8, 15, 16, 10, 10, 17, 16, 12, 13, 12, 15),
        hitPoints: { damage: 5 },
        proficiencies: picks('foraging swimming fungi-recognition venom-handling trail-signs:cairns'),
        weaponProficiencies: picks('quarterstaff'),
        spells: [
          ready('mage', 1, 'Sleep'),
          ready('mage', 1, 'Magic Missile'),
          ready('mage', 2, 'Invisibility'),
        ],
        coins: { gp: 9 },
      },
      gear: words('quarterstaff dagger backpack wineskin'),
    },
    {
      character: {
        ...BASE,
        name: 'Osric Fenn',
        race: 'human',
        alignment: 'true-neutral',
        classes: [{ id: 'druid', level: 4, xp: 10_400, hitDice: [8, 5, 6, 5] }],
        abilities: twelve(12, 11, 10, 12, 13, 13, 13, 15, 17, 15, 15, 15),
        hitPoints: { damage: 2 },
        proficiencies: picks('animal-lore foraging orienteering survival:woodland swimming water-finding'),
        weaponProficiencies: picks('scimitar sling'),
        spells: [
          ready('druid', 1, 'Create Water'),
          ready('druid', 1, 'Entangle'),
          ready('druid', 2, 'Barkskin'),
        ],
        coins: { sp: 31 },
      },
      gear: words('leather scimitar sling sling-stone backpack wineskin'),
      jobs: ['guide', 'forager'],
    },
    {
      character: {
        ...BASE,
        name: 'Pip',
        race: 'halfling',
        alignment: 'chaotic-neutral',
        classes: [{ id: 'thief', level: 5, xp: 12_100, hitDice: [6, 3, 4, 2, 4] }],
        abilities: twelve(10, 9, 17, 17, 12, 12, 11, 12, 14, 9, 12, 13),
        hitPoints: { damage: 2 },
        proficiencies: picks('alertness foraging rope-use set-snares swimming camouflage'),
        weaponProficiencies: picks('short-sword sling'),
        coins: { gp: 41 },
      },
      gear: words('leather short-sword sling sling-stone wineskin'),
    },
  ],
}
