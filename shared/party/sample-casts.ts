// The characters of the two sample parties.
import { GAMES } from '../games'
import { SAMPLE_CHARACTER } from '../games/adnd2e/sample'
import { D20_ABILITIES } from '../games/d20/abilities'
import { SUB_ABILITIES } from '../model/adnd2e/abilities'
import type { Adnd2eCharacter } from '../model/adnd2e/character'
import type { Character, System } from '../model/character'
import type { D20Character } from '../model/d20/character'
import type { Item } from '../model/gear/item'
import { FORMAT_VERSION } from '../model/version'

const words = (list: string) => list.split(' ')

/** "survival:woodland" has a specialty. */
const picks = (list: string) =>
  words(list).map((pick) => {
    const [id, specialty] = pick.split(':')
    return { id: id!, ...(specialty && { specialty }) }
  })

function common<S extends System>(system: S, name: string, race: string, gear: string) {
  const base = { format: 'trailmark/character', version: FORMAT_VERSION, system, name, race } as const
  const items = words(gear).map((id): Item => {
    const item = GAMES[system].gear.itemFor(
      { race } as Character,
      GAMES[system].content().item.get(id)!,
      GAMES[system].content(),
    )
    return item.kind === 'armor' || item.kind === 'shield' ? { ...item, worn: true } : item
  })
  return { ...base, gear: items, languages: ['Common'] }
}

const scores = <T>(names: readonly string[], figures: number[]) =>
  Object.fromEntries(names.map((name, place) => [name, figures[place]])) as T
const twelve = (...figures: number[]) => scores<Adnd2eCharacter['abilities']>(SUB_ABILITIES, figures)
const six = (...figures: number[]) => scores<D20Character['abilities']>(D20_ABILITIES, figures)
const ranks = (skills: Record<string, number>) => Object.entries(skills).map(([id, ranks]) => ({ id, ranks }))

export const ASHWOOD_CAST: Adnd2eCharacter[] = [
  {
    ...SAMPLE_CHARACTER,
    proficiencies: [...SAMPLE_CHARACTER.proficiencies!, ...picks('trail-marking animal-rending')],
  },
  {
    ...common('adnd2e', 'Durgan Flint', 'dwarf', 'chain-mail battle-axe backpack wineskin'),
    alignment: 'lawful-good',
    classes: [{ id: 'fighter', level: 4, xp: 10_900, hitDice: [10, 6, 8, 6] }],
    abilities: twelve(17, 17, 11, 10, 16, 16, 10, 10, 11, 14, 9, 8),
    proficiencies: picks('alertness fire-building rope-use mountaineering eating spelunking'),
    weaponProficiencies: picks('battle-axe warhammer dagger light-crossbow'),
    coins: { gp: 22 },
  },
  {
    ...common('adnd2e', 'Ilythra', 'elf', 'quarterstaff dagger backpack wineskin'),
    alignment: 'chaotic-good',
    classes: [{ id: 'mage', level: 3, xp: 9_200, hitDice: [4, 2, 3] }],
    abilities: twelve(9, 8, 15, 16, 10, 10, 17, 16, 12, 13, 12, 15),
    hitPoints: { damage: 5 },
    proficiencies: picks('foraging swimming fungi-recognition venom-handling trail-signs:cairns'),
    weaponProficiencies: picks('quarterstaff'),
    coins: { gp: 9 },
  },
  {
    ...common('adnd2e', 'Osric Fenn', 'human', 'leather scimitar sling backpack wineskin'),
    alignment: 'true-neutral',
    classes: [{ id: 'druid', level: 4, xp: 10_400, hitDice: [8, 5, 6, 5] }],
    abilities: twelve(12, 11, 10, 12, 13, 13, 13, 15, 17, 15, 15, 15),
    hitPoints: { damage: 2 },
    proficiencies: picks('animal-lore foraging orienteering survival:woodland swimming water-finding'),
    weaponProficiencies: picks('scimitar sling'),
    coins: { sp: 31 },
  },
  {
    ...common('adnd2e', 'Pip', 'halfling', 'leather short-sword sling wineskin'),
    alignment: 'chaotic-neutral',
    classes: [{ id: 'thief', level: 5, xp: 12_100, hitDice: [6, 3, 4, 2, 4] }],
    abilities: twelve(10, 9, 17, 17, 12, 12, 11, 12, 14, 9, 12, 13),
    hitPoints: { damage: 2 },
    proficiencies: picks('alertness foraging rope-use set-snares swimming camouflage'),
    weaponProficiencies: picks('short-sword sling'),
    coins: { gp: 41 },
  },
]

export const VERADEEN_CAST: D20Character[] = [
  {
    ...common('d20', 'Kaela Thorn', 'human', 'studded-leather long-bow arrow short-sword backpack bedroll'),
    alignment: 'neutral-good',
    classes: [{ id: 'ranger', level: 4, hitDice: [8, 5, 6, 4] }],
    xp: 7_200,
    abilities: six(14, 16, 12, 10, 15, 9),
    skills: ranks({
      survival: 7,
      spot: 7,
      listen: 7,
      hide: 7,
      'move-silently': 7,
      swim: 4,
      climb: 5,
      heal: 5,
    }),
    feats: picks('self-sufficient alertness stealthy'),
  },
  {
    ...common('d20', 'Eirwen', 'elf', 'leather scimitar sling backpack'),
    alignment: 'true-neutral',
    classes: [{ id: 'druid', level: 4, hitDice: [8, 4, 6, 5] }],
    xp: 6_800,
    abilities: six(11, 14, 10, 12, 16, 12),
    hitPoints: { damage: 4 },
    skills: ranks({ survival: 7, heal: 7, 'handle-animal': 7, listen: 7, spot: 5, swim: 2 }),
    feats: picks('animal-affinity iron-will'),
  },
  {
    ...common('d20', 'Tam', 'halfling', 'leather dagger sling backpack'),
    alignment: 'chaotic-good',
    classes: [{ id: 'rogue', level: 4, hitDice: [6, 4, 3, 5] }],
    xp: 6_500,
    abilities: six(9, 18, 12, 10, 11, 13),
    skills: ranks({
      hide: 7,
      'move-silently': 7,
      listen: 7,
      spot: 7,
      climb: 7,
      search: 7,
      'open-lock': 7,
      bluff: 7,
    }),
    feats: picks('stealthy weapon-finesse'),
  },
  {
    ...common('d20', 'Borgar', 'dwarf', 'hide greataxe hand-axe backpack bedroll'),
    alignment: 'chaotic-neutral',
    classes: [{ id: 'barbarian', level: 4, hitDice: [12, 7, 9, 6] }],
    xp: 6_900,
    abilities: six(16, 12, 16, 10, 12, 7),
    hitPoints: { damage: 6 },
    skills: ranks({ survival: 7, climb: 7, listen: 7, intimidate: 7 }),
    feats: picks('endurance toughness'),
  },
]
