import type { Prerequisite } from '../../../core/prerequisites'
import { idFromName } from '../../../core/text'
import { bonus } from '../../../model/bonus'
import type { FeatDefinition } from '../../../model/d20/definitions'
import type { FeatureDefinition } from '../../../model/definitions/common'
import { feature, features } from '../../../model/definitions/entries'
import { NAMED } from '../../../model/features'
import { EACH_LEVEL } from '../../d20/content/features/shorthand'
import { giving, ids, toSkills } from './shorthand'
import { GREATER_SCHOOLS, LESSER_SCHOOLS, schoolName, TRADITIONS } from './spells'

type More = Partial<FeatDefinition>

const feat = (name: string, text: string, ...more: More[]): FeatDefinition =>
  Object.assign({ id: idFromName(name), name, text }, ...more)

const needs = (...all: Prerequisite[]) => ({ prerequisite: all.length > 1 ? { all } : all[0] })
const ofRace = (list: string): Prerequisite => ({ any: ids(list).map((race) => ({ race })) })
const bringing = (id: string) => ({ features: features(id) })
const knowing = (spells: number) => giving(bonus('spells-known', spells))

const [FIGHTER, CRAFTING, CHANNELING] = ['fighter', 'item-creation', 'channeling'].map((tag) => ({
  tags: [tag],
})) as [More, More, More]
const [MAGECRAFT, SPELLCASTING] = [{ feat: 'magecraft' }, { feat: 'spellcasting' }]
const AGAINST_ORCS = { when: 'against orcs' }

// prettier-ignore
export const FEATS: FeatDefinition[] = [
  feat('Craft Charm', 'Makes charms that work once, and have no aura', CRAFTING, needs({ skill: 'craft', atLeast: 4 })),
  feat('Craft Spell Talisman', 'Makes an item with which one spell costs a point less', CRAFTING, needs(MAGECRAFT, SPELLCASTING, { level: 3 })),
  feat('Craft Greater Spell Talisman', 'Makes an item with which a whole school costs a point less. It takes three channeling feats', CRAFTING, needs(MAGECRAFT, { level: 12 })),
  feat('Devastating Mounted Assault', 'Makes a full attack after the mount has moved, at −5', FIGHTER, needs({ feat: 'mounted-combat' }, { skill: 'ride', atLeast: 10 })),
  feat('Drive It Deep', 'Trades attack for damage with a light or one-handed weapon', FIGHTER, needs({ baseAttack: 1 }), bringing('drive-it-deep')),
  feat('Extra Gift', 'Four more uses a day of the tradition’s gift',
    needs({ class: 'channeler', atLeast: 4 }, { any: [{ feature: 'force-of-personality' }, { feature: 'master-of-two-worlds' }] }),
    giving(bonus('uses.force-of-personality', 4), bonus('uses.master-of-two-worlds', 4))),
  feat('Friendly Agent', '+4 to prove an allegiance with Diplomacy, and to judge one with Sense Motive. Only for the good', needs(ofRace('human gnome dwarrow')),
    giving(toSkills(4, 'diplomacy sense-motive', { when: 'over an allegiance' }))),
  feat('Giant-Fighter', 'Against giants within 30 feet, +4 to AC and twice the threat range', FIGHTER, needs({ feat: 'dodge' }, { feat: 'weapon-focus' }),
    giving(bonus('ac', 4, { type: 'dodge', when: 'against giants' }))),
  feat('Greater Spellcasting', 'Opens the greater school of a lesser one that is open, with one spell of it', CHANNELING, knowing(1),
    { specialty: 'school', among: GREATER_SCHOOLS.map(schoolName) }, needs(SPELLCASTING, { class: 'channeler', atLeast: 5 })),
  feat('Herbalist', 'Brews herbal concoctions', CRAFTING, needs({ skill: 'profession-herbalist', atLeast: 4 })),
  feat('Improvised Weapon', 'No penalty with what comes to hand, and only −2 with a weapon never learnt', FIGHTER, { traits: ['improvises'] }),
  feat('Inconspicuous', '+2 to Bluff, Diplomacy, Hide and Sense Motive against the Shadow’s agents', giving(toSkills(2, 'bluff diplomacy hide sense-motive', { when: 'against the Shadow’s agents' }))),
  feat('Innate Magic', 'Casts a few spells of level 0 at will', needs(ofRace('elf halfling elfling')), bringing('innate-magic')),
  feat('Knife Thrower', 'Throws the race’s knife at +1, in steps of 20 feet, and draws it for free', FIGHTER, needs(ofRace('jungle-elf snow-elf')),
    giving(bonus('attack.ranged', 1, { when: 'throwing a sepi or a fighting knife' }))),
  feat('Lucky', 'Charms and spells of luck give 1 more'),
  feat('Magecraft', 'Gives spell energy, three spells of level 0 and one of level 1, in one tradition', CHANNELING, knowing(4),
    { specialty: 'tradition', among: TRADITIONS.map(({ name }) => name), classSkills: ['spellcraft'], grantedFeats: features('eschew-materials') }),
  feat('Magic-Hardened', '+2 more to saves against spells', needs(ofRace('dwarf dwarrow dworg orc')), giving(bonus('save', 2, { when: 'spells' }))),
  feat('Natural Healer', 'A Heal check brings the dying to 1 hit point, and patients mend three times as fast'),
  feat('Orc-Slayer', '+1 to AC and to melee damage against orcs and dworgs, and −4 to skills of Charisma with orcs', FIGHTER,
    giving(bonus('ac', 1, { ...AGAINST_ORCS, type: 'dodge' }), bonus('damage.melee', 1, AGAINST_ORCS), bonus('skill.charisma', -4, { when: 'with orcs' }))),
  feat('Quickened Donning', 'Armour that is put on in haste is as good as any', FIGHTER),
  feat('Ritual Magic', 'Learns and leads rituals', CHANNELING, needs(MAGECRAFT, SPELLCASTING)),
  feat('Sarcosan Pureblood', '+2 to skills of Charisma with horses and Sarcosans, +2 to AC on horseback, and empathy with horses', needs(ofRace('plains-sarcosan urban-sarcosan')),
    bringing('horse-empathy'), giving(bonus('skill.charisma', 2, { when: 'with horses or Sarcosans' }), bonus('ac', 2, { when: 'on horseback' }))),
  feat('Sense Nexus', 'Feels a power nexus within 5 miles, with a Wisdom check of DC 15'),
  feat('Spellcasting', 'Opens one school of magic, with one spell of it', CHANNELING, knowing(1), { specialty: 'school', among: LESSER_SCHOOLS.map(schoolName) }, needs(MAGECRAFT)),
  feat('Spell Knowledge', 'Knows two more spells', knowing(2), { stacks: true }, needs(SPELLCASTING)),
  feat('Thick Skull', 'A Fortitude save of DC 10 and the damage keeps a felling blow to 1 hit point', needs(ofRace('dwarf dwarrow dworg'), { ability: 'constitution', atLeast: 13 })),
  feat('Warrior of Shadow', 'Spends a rebuke to add Charisma to damage', needs({ class: 'legate', atLeast: 5 }, { ability: 'charisma', atLeast: 12 }), bringing('warrior-of-shadow')),
  feat('Whispering Awareness', 'Hears the Whispering Wood, with a Wisdom check of DC 12. Not for elves', needs({ ability: 'wisdom', atLeast: 15 })),
]

const perPoint = (to: string, amount: number) => bonus(to, 0, { growth: { every: 1, amount } })

/** `cantrips` are the names of the spells that Innate Magic can give. */
// prettier-ignore
export const featFeatures = (cantrips: string[]): FeatureDefinition[] => [
  feature('innate-magic', 'Innate Magic', 'A spell for each point of the best mental modifier: a wizard’s for Intelligence, a druid’s for Wisdom, a bard’s for Charisma', {
    choice: { count: { amount: 0 }, from: ['innate-spell'] } }),
  feature('innate-spell', 'At will', 'Cast as often as wanted, for no energy', { specialty: { label: 'Spell', among: cantrips }, spell: NAMED }),
  feature('drive-it-deep', 'Drive It Deep', 'Moves points from melee attack to damage, up to the base attack. Not with two hands', {
    stance: { most: 30 }, inUse: [perPoint('attack.melee', -1), perPoint('damage.melee', 1),
      { ...perPoint('damage.melee', -1), weapons: ['two-handed'], label: 'Drive It Deep: not with two hands' }] }),
  feature('horse-empathy', 'Horse empathy', 'Wins over a horse, as wild empathy does', { check: { amount: 0, ...EACH_LEVEL, ability: 'charisma' } }),
  feature('warrior-of-shadow', 'Warrior of Shadow', 'Adds Charisma to damage, for as many rounds', {
    spends: 'turn-undead', rounds: { amount: 0, ability: 'charisma' }, inUse: [bonus('damage', 0, { ability: 'charisma' })] }),
]
