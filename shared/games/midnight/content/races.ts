import { idFromName } from '../../../core/text'
import type { D20Race } from '../../../model/d20/definitions'
import { features } from '../../../model/definitions/entries'
import type { Setting } from '../../../model/setting'
import { ids } from './shorthand'

type Stock = Omit<D20Race, 'id' | 'name' | 'features'> & { has: string }

const DARKVISION = 'Darkvision, 60 feet'
const LOW_LIGHT = 'Low-light vision'

const HUMAN = { parent: 'human', size: 'medium', movement: 30 } as const
const SMALL = { size: 'small', movement: 20 } as const

// prettier-ignore
const STOCKS = {
  dorn: { ...HUMAN, adjustments: { strength: 2, intelligence: -2 }, has: 'dorn-training northern-hardiness mighty-blows shield-wall dorn-weapons' },
  sarcosan: { ...HUMAN, adjustments: { intelligence: 2, charisma: 2, wisdom: -2 }, has: 'sarcosan-training quick-hands sarcosan-weapons' },
  erenlander: { ...HUMAN, has: 'erenlander-training family-trade erenlander-weapons' },
  dwarf: { parent: 'dwarf', size: 'medium', movement: 20, adjustments: { constitution: 2, charisma: -2 }, vision: DARKVISION,
    has: 'darkvision steady-pace dwarven-hardiness dull-to-magic stony-hide smithcraft orc-foe axe-and-hammer dwarven-weapons' },
  elf: { parent: 'elf', size: 'medium', movement: 30, adjustments: { dexterity: 2, constitution: -2 }, vision: LOW_LIGHT,
    has: 'low-light-vision keen-senses tree-climber guarded-mind elven-magic elven-archery' },
  gnome: { ...SMALL, adjustments: { charisma: 4, strength: -2 }, vision: LOW_LIGHT, has: 'low-light-vision river-folk born-trader gnome-hardiness river-weapons' },
  halfling: { ...SMALL, parent: 'halfling', adjustments: { dexterity: 2, strength: -2 }, vision: LOW_LIGHT,
    has: 'low-light-vision nimble halfling-luck inborn-magic halfling-weapons' },
  orc: { size: 'medium', movement: 30, adjustments: { strength: 4, intelligence: -2, charisma: -2 }, vision: DARKVISION,
    has: 'darkvision brutal-presence orc-hardiness dull-to-magic dwarf-foe horde night-fighter orc-weapons' },
  dwarrow: { ...SMALL, parent: 'dwarrow', adjustments: { charisma: 2 }, vision: DARKVISION, has: 'darkvision dwarven-hardiness thick-skin' },
  dworg: { size: 'medium', movement: 30, adjustments: { strength: 2, constitution: 2, intelligence: -2, charisma: -2 }, vision: DARKVISION,
    has: 'darkvision dworg-hardiness dull-to-magic orc-bane sun-shy dwarven-upbringing dworg-weapon' },
  elfling: { parent: 'elfling', size: 'small', movement: 30, adjustments: { dexterity: 4, strength: -2, constitution: -2 }, vision: LOW_LIGHT,
    has: 'low-light-vision elfling-gifts inborn-magic' },
} satisfies Record<string, Stock>

function race(
  name: string,
  stock: keyof typeof STOCKS,
  favoured: string,
  text: string,
  more: string,
): D20Race {
  const { has, ...figures }: Stock = STOCKS[stock]
  return {
    id: idFromName(name),
    name,
    text: `${text}. Favoured class: ${favoured}`,
    ...figures,
    features: features(...ids(`${has} ${more}`)),
  }
}

// prettier-ignore
export const RACES: D20Race[] = [
  race('Dorn', 'dorn', 'any', 'Tall, hardy humans of the north', 'home-northlands'),
  race('Plains Sarcosan', 'sarcosan', 'any', 'Human riders of the southern grass', 'born-rider home-southern-erenland'),
  race('Urban Sarcosan', 'sarcosan', 'any', 'Smooth-spoken humans of the cities', 'city-wise'),
  race('Erenlander', 'erenlander', 'any', 'Humans of mixed stock, quick at any trade', 'erenlander-home'),
  race('Clan dwarf', 'dwarf', 'fighter', 'Holders of the halls under the mountains', 'clan-lore stability orc-dodging home-under-kaladruns'),
  race('Kurgun dwarf', 'dwarf', 'barbarian', 'Dwarves of the open slopes', 'kurgun-lore hatchet-familiarity paired-hatchets home-on-kaladruns'),
  race('Wood elf', 'elf', 'channeler', 'The elves in whom magic runs deepest', 'wood-elf-learning one-more-spell wood-elf-weapons home-caraheen'),
  race('Jungle elf', 'elf', 'wildlander', 'Hunters of demons in the southern forest', 'jungle-craft one-more-spell jungle-elf-weapons home-deep-aruun'),
  race('Snow elf', 'elf', 'wildlander', 'Wardens of the cold northern woods', 'northern-hardiness snow-elf-weapons home-veradeen'),
  race('Sea elf', 'elf', 'channeler', 'Sailors and divers of the western shore', 'sea-craft sea-elf-weapons home-miraleen'),
  race('Gnome', 'gnome', 'rogue', 'River traders and smugglers', 'home-rivers'),
  race('Agrarian halfling', 'halfling', 'any', 'Farmers and weavers of hidden villages', 'village-craft village-calling home-central-erenland'),
  race('Nomadic halfling', 'halfling', 'any', 'Wogren riders of the plains', 'wogren-rider nomad-calling home-central-erenland'),
  race('Orc', 'orc', 'barbarian', 'Bred for war, and now a deserter', 'home-northern-marches'),
  race('Dwarf-raised dwarrow', 'dwarrow', 'fighter', 'Of dwarf and gnome, brought up in the mountains',
    'smithcraft orc-dodging dwarven-upbringing dwarven-weapons hatchet-familiarity home-kaladruns'),
  race('Gnome-raised dwarrow', 'dwarrow', 'rogue', 'Of dwarf and gnome, brought up on the barges',
    'river-folk taught-trader river-weapons inutek-familiarity home-central-erenland'),
  race('Dworg', 'dworg', 'barbarian', 'Of dwarf and orc, and a terror to orcs', 'home-kaladruns'),
  race('Elf-raised elfling', 'elfling', 'wildlander', 'Of elf and halfling, brought up in the jungle', 'elf-raised-weapons home-aruun'),
  race('Halfling-raised elfling', 'elfling', 'any', 'Of elf and halfling, brought up on the plains', 'saddle-bred halfling-raised-weapons home-central-erenland'),
]

export const RACE_OUTLINES: Setting['races'] = {
  ...Object.fromEntries(RACES.map(({ id, name }) => [id, { name }])),
  erenlander: { name: 'Erenlander', freeAdjustments: [2, -2] },
}
