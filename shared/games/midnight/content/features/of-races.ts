import { idFromName, listed } from '../../../../core/text'
import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature, features } from '../../../../model/definitions/entries'
import { EACH_LEVEL } from '../../../d20/content/features/shorthand'
import { REGION_BONUS, REGIONS, type Region } from '../../regions'
import { giving, ids, onePick, toSkills } from '../shorthand'
import { localLore, skillNames } from '../skills'

const STEP = 2

/** Each region lies inside the one before it. */
const home = (id: string, regions: Region[], first = STEP) =>
  feature(
    `home-${id}`,
    `Favoured region: ${regions.map(({ name }) => name).join(', ')}`,
    `Survival and Knowledge (nature) gain ${listed(regions.map(({ when }, inner) => `+${first + STEP * inner} ${when}`))}. Its local Knowledge is a class skill`,
    {
      bonuses: regions.flatMap(({ when }, inner) =>
        toSkills(first + STEP * inner, 'survival knowledge-nature', {
          when,
          type: REGION_BONUS,
          label: 'Favoured region',
        }),
      ),
      classSkills: regions.flatMap((each) =>
        each.covers.length ? idFromName(`knowledge ${localLore(each)}`) : [],
      ),
    },
  )

// prettier-ignore
const HOMES = [
  home('northlands', [REGIONS.northlands]), home('northern-marches', [REGIONS.northernMarches]),
  home('central-erenland', [REGIONS.centralErenland]), home('rivers', [REGIONS.centralErenland, REGIONS.rivers]), home('southern-erenland', [REGIONS.southernErenland]),
  home('kaladruns', [REGIONS.kaladruns]), home('under-kaladruns', [REGIONS.kaladruns, REGIONS.underKaladruns]), home('on-kaladruns', [REGIONS.kaladruns, REGIONS.onKaladruns]),
  home('caraheen', [REGIONS.erethor, REGIONS.caraheen]), home('miraleen', [REGIONS.erethor, REGIONS.miraleen]), home('veradeen', [REGIONS.erethor, REGIONS.veradeen]),
  home('aruun', [REGIONS.erethor, REGIONS.aruun]), home('deep-aruun', [REGIONS.erethor, REGIONS.aruun], 2 * STEP),
]

/** Four times as many at first level. */
const skillPoints = (each: number) => bonus('skill-points', 3 * each, { growth: { every: 1, amount: each } })
const against = (to: string, amount: number, when: string) => bonus(to, amount, { when })
const inTrees = (amount: number) => toSkills(amount, 'balance climb', { when: 'in trees' })
const trading = (amount: number) =>
  toSkills(amount, 'appraise bluff diplomacy forgery gather-information profession', {
    when: 'trading or smuggling',
  })
const familiar = (list: string) => ({ weaponFamiliarity: ids(list) })
const granting = (list: string) => ({ grantedFeats: features(...ids(list)) })
const magecraft = (specialty: string) => ({ grantedFeats: [{ id: 'magecraft', specialty }] })

const AXES_AND_HAMMERS =
  ids(`battle-axe dwarven-urgrosh dwarven-waraxe gnome-hooked-hammer greataxe hand-axe light-hammer orc-double-axe
  throwing-axe urutuk-hatchet warhammer`)

export const WEAPON_PROFICIENCY_FEATS = ids(
  'simple-weapon-proficiency martial-weapon-proficiency exotic-weapon-proficiency',
)
const ARMOR_PROFICIENCY_FEATS = ids(
  'armor-proficiency-light armor-proficiency-medium armor-proficiency-heavy shield-proficiency tower-shield-proficiency',
)

// prettier-ignore
export const RACIAL_FEATURES: FeatureDefinition[] = [
  ...HOMES,

  feature('dorn-training', 'Dorn training', 'One more feat, for fighting or for arms and armour, and one more skill point a level: four at the first', {
    ...giving(skillPoints(1)), bonusFeats: [{ levels: [1], from: ['fighter', ...WEAPON_PROFICIENCY_FEATS, ...ARMOR_PROFICIENCY_FEATS] }] }),
  feature('northern-hardiness', 'Northern hardiness', '+1 to Fortitude saves, or +5 against cold, whose nonlethal damage is halved',
    { ...giving(bonus('save.fortitude', 1), against('save.fortitude', 4, 'against cold')), traits: ['cold-hardy'] }),
  feature('mighty-blows', 'Mighty blows', '+1 to attack with a melee weapon in both hands', giving(bonus('attack.melee', 1, { weapons: ['two-handed'] }))),
  feature('shield-wall', 'Shoulder to shoulder', '+1 to attack in a band of five Dorns or more', giving(against('attack', 1, 'among five or more Dorns'))),
  feature('dorn-weapons', 'Dorn weapons', 'The bastard sword and the Dornish horse spear count as martial', familiar('bastard-sword dornish-horse-spear')),

  feature('sarcosan-training', 'Sarcosan training', 'One more feat, and one more skill point a level: four at the first', giving(bonus('feats', 1), skillPoints(1))),
  feature('quick-hands', 'Quick hands', '+1 to Reflex saves, and to attack with light melee weapons', giving(bonus('save.reflex', 1), bonus('attack.melee', 1, { weapons: ['light'] }))),
  feature('sarcosan-weapons', 'Sarcosan weapons', 'The cedeku and the Sarcosan lance count as martial', familiar('cedeku sarcosan-lance')),
  feature('born-rider', 'Born rider', '+4 to Ride, Handle Animal and Concentration with horses. In the saddle, +1 to melee damage and half the penalty for shooting',
    giving(toSkills(4, 'ride handle-animal', { when: 'with horses' }), against('skill.concentration', 4, 'on horseback'), against('damage.melee', 1, 'on horseback'))),
  feature('city-wise', 'City-wise', '+2 to Bluff, Diplomacy and Sense Motive, and to Gather Information in a city. Knows of cities without training',
    giving(toSkills(2, 'bluff diplomacy sense-motive', 'racial'), against('skill.gather-information', 2, 'in a city'))),

  feature('erenlander-training', 'Erenlander training', 'Two more feats, and two more skill points a level: eight at the first', giving(bonus('feats', 2), skillPoints(2))),
  feature('family-trade', 'Family trade', 'Grew up at one craft or profession', onePick('trade')),
  feature('trade', 'Trade', '+4 to that skill', {
    specialty: { label: 'Craft or profession', among: skillNames(({ id }) => id === 'craft' || id === 'profession') }, ...giving(bonus('skill.{}', 4, 'racial')) }),
  feature('erenlander-weapons', 'Weapons of the forebears', 'Is familiar with the Dorns’ weapons or with the Sarcosans’', onePick('dorn-weapons', 'sarcosan-weapons')),
  feature('erenlander-home', 'Homeland', 'One part of Erenland is the favoured region', onePick('home-northlands', 'home-central-erenland', 'home-southern-erenland')),

  feature('dull-to-magic', 'Dull to magic', 'Has 2 points less spell energy', giving(bonus('spell-energy', -2))),
  feature('stony-hide', 'Stony hide', '+2 natural armour', giving(bonus('ac', 2, 'natural-armor'))),
  feature('thick-skin', 'Thick skin', '+1 natural armour', giving(bonus('ac', 1, 'natural-armor'))),
  feature('smithcraft', 'Stone and metal', '+2 to appraise or craft things of stone or metal', giving(toSkills(2, 'appraise craft', { when: 'stone-or-metal' }))),
  feature('orc-foe', 'Foe of orcs', '+1 to attack orcs', giving(against('attack', 1, 'against orcs'))),
  feature('orc-dodging', 'Wary of orcs', '+1 to AC against orcs', giving(bonus('ac', 1, { type: 'dodge', when: 'against orcs' }))),
  feature('axe-and-hammer', 'Axe and hammer', '+1 to attack with any axe or hammer', giving(bonus('attack', 1, { weapons: AXES_AND_HAMMERS }))),
  feature('clan-lore', 'Clan stonecunning', '+2 to Search stonework, with a check for merely passing within 10 feet', giving(against('skill.search', 2, 'stonework'))),
  feature('kurgun-lore', 'Kurgun mountaineering', '+2 to Climb, and mountains take nothing from the pace', giving(toSkills(2, 'climb', 'racial'))),
  feature('dwarven-upbringing', 'Dwarven upbringing', 'Learnt the ways of the clans, or of the Kurgun', onePick('clan-lore', 'kurgun-lore')),
  feature('hatchet-familiarity', 'Urutuk familiarity', 'The urutuk hatchet counts as martial', familiar('urutuk-hatchet')),
  feature('paired-hatchets', 'Paired hatchets', 'Two urutuk hatchets take half the penalty for two weapons', { traits: ['pairs-urutuk-hatchet'] }),

  feature('keen-senses', 'Keen senses', '+2 to Listen, Search and Spot', giving(toSkills(2, 'listen search spot', 'racial'))),
  feature('tree-climber', 'At home in trees', '+4 to Balance and Climb in trees', giving(inTrees(4))),
  feature('guarded-mind', 'Guarded mind', '+2 to saves against enchantment', giving(against('save', 2, 'enchantment'))),
  feature('elven-magic', 'Elven magic', 'Has the Innate Magic feat, and 2 points more spell energy', { ...granting('innate-magic'), ...giving(bonus('spell-energy', 2)) }),
  feature('one-more-spell', 'Rich in magic', 'Innate Magic gives one more spell', giving(bonus('picks.innate-magic', 1))),
  feature('elven-archery', 'Elven archery', 'Trained with longbows and shortbows, composite or not', { weaponProficiencies: ids('long-bow composite-long-bow short-bow composite-short-bow') }),
  feature('wood-elf-learning', 'Wood elf learning', 'One more skill point at every level, and a further point of spell energy', giving(bonus('skill-points', 0, EACH_LEVEL), bonus('spell-energy', 1))),
  feature('wood-elf-weapons', 'Wood elf weapons', 'Trained with the longsword and the short sword', { weaponProficiencies: ids('long-sword short-sword') }),
  feature('jungle-craft', 'Jungle craft', '+2 more to Listen, Search and Spot, and in trees; +4 to Hide and Move Silently in the wild; +2 to saves against outsiders',
    giving(toSkills(2, 'listen search spot'), inTrees(2), toSkills(4, 'hide move-silently', { when: 'in natural country' }), against('save', 2, 'against outsiders’ powers'))),
  feature('jungle-elf-weapons', 'Jungle elf weapons', 'The sepi counts as martial, and two take half the penalty for two weapons', { ...familiar('sepi'), traits: ['pairs-sepi'] }),
  feature('snow-elf-weapons', 'Snow elf weapons', 'The fighting knife and the icewood longbow count as martial. +1 to attack with that bow, and two knives take half the penalty', {
    ...familiar('fighting-knife icewood-longbow'), traits: ['pairs-fighting-knife'], ...giving(bonus('attack.ranged', 1, { weapons: ['icewood-longbow'] })) }),
  feature('sea-craft', 'Sea craft', 'Swims at half speed, can take 10 to do so, and has +8 in hazards. Holds breath for 6 rounds a point of Constitution. +2 to work on ships',
    giving(against('skill.swim', 8, 'in a hazard or a special action'), toSkills(2, 'craft profession use-rope', { when: 'with ships or the sea' }))),
  feature('sea-elf-weapons', 'Sea elf weapons', 'Trained with the guisarme, ranseur and trident. The net counts as martial', { weaponProficiencies: ids('guisarme ranseur trident'), ...familiar('net') }),

  feature('river-folk', 'River folk', '+2 to Perform, Swim, Use Rope and work on boats. Swims at half speed, and holds breath for 3 rounds a point of Constitution',
    giving(toSkills(2, 'perform profession-sailor profession-boater swim use-rope', 'racial'))),
  feature('born-trader', 'Born trader', '+4 to the skills of a bargain, when trading or smuggling', giving(trading(4))),
  feature('taught-trader', 'Taught to trade', '+2 to the skills of a bargain, when trading or smuggling', giving(trading(2))),
  feature('gnome-hardiness', 'Gnome hardiness', '+1 to Fortitude saves, and +2 to saves against spells', giving(bonus('save.fortitude', 1), against('save', 2, 'spells'))),
  feature('river-weapons', 'Barge weapons', 'The hand crossbow counts as martial', familiar('hand-crossbow')),
  feature('inutek-familiarity', 'Inutek familiarity', 'The inutek counts as martial', familiar('inutek')),

  feature('nimble', 'Nimble', '+2 to Climb, Jump, Listen, Move Silently, Spot and Tumble', giving(toSkills(2, 'climb jump listen move-silently spot tumble', 'racial'))),
  feature('inborn-magic', 'Inborn magic', 'Has the Innate Magic feat', granting('innate-magic')),
  feature('halfling-weapons', 'Halfling weapons', 'The halfling lance counts as martial', familiar('halfling-lance')),
  feature('village-craft', 'Village craft', '+2 to Heal, and to Craft in anything but metal and wood', giving(toSkills(2, 'heal', 'racial'), against('skill.craft', 2, 'with neither metal nor wood'))),
  feature('village-calling', 'Village calling', 'Was raised to the fields, or to magic', onePick('stout', 'studious')),
  feature('stout', 'Stout', 'Has the Endurance and Toughness feats', granting('endurance toughness')),
  feature('studious', 'Studious', 'Has the Magecraft feat, in the hermetic tradition', magecraft('Hermetic')),
  feature('wogren-rider', 'Wogren rider', '+2 to Ride, Handle Animal and Concentration with a wogren', giving(toSkills(2, 'ride handle-animal concentration', { when: 'with a wogren' }))),
  feature('nomad-calling', 'Nomad’s calling', 'Was raised to the saddle, or to the spirits', onePick('saddle-bred', 'spirit-touched')),
  feature('saddle-bred', 'Bred to the saddle', 'Has the Mounted Combat feat', granting('mounted-combat')),
  feature('spirit-touched', 'Touched by spirits', 'Has the Magecraft feat, in the spiritual tradition', magecraft('Spiritual')),

  feature('brutal-presence', 'Brutal presence', 'Adds Strength to Intimidate', giving(bonus('skill.intimidate', 0, { ability: 'strength' }))),
  feature('orc-hardiness', 'Orc hardiness', '+2 to saves against spells. Cold does no nonlethal damage, and half the rest', giving(against('save', 2, 'spells'))),
  feature('dwarf-foe', 'Foe of dwarves', '+1 to damage against dwarves', giving(against('damage', 1, 'against dwarves'))),
  feature('horde', 'Of the horde', '+1 to attack in a band of ten orcs or more', giving(against('attack', 1, 'among ten or more orcs'))),
  feature('night-fighter', 'Night fighter', '+1 to attack in full darkness, and −1 in bright light', giving(against('attack', 1, 'in full darkness'), against('attack', -1, 'in bright light'))),
  feature('orc-weapons', 'Orc weapons', 'The vardatch counts as martial', familiar('vardatch crafted-vardatch greater-vardatch')),

  feature('dworg-hardiness', 'Dworg hardiness', '+2 to every save, and 2 more against spells', giving(bonus('save', 2, 'racial'), against('save', 2, 'spells'))),
  feature('orc-bane', 'Bane of orcs', '+2 to attack orcs', giving(against('attack', 2, 'against orcs'))),
  feature('sun-shy', 'Shy of the sun', 'In sunlight, −1 to attack unless a Fortitude save makes DC 15', giving(against('attack', -1, 'dazzled by sunlight'))),
  feature('dworg-weapon', 'Dwarven weapon', 'One of the dwarves’ weapons counts as martial', onePick('urgrosh-familiarity', 'waraxe-familiarity', 'hatchet-familiarity')),
  feature('urgrosh-familiarity', 'Urgrosh familiarity', 'The dwarven urgrosh counts as martial', familiar('dwarven-urgrosh')),
  feature('waraxe-familiarity', 'Waraxe familiarity', 'The dwarven waraxe counts as martial', familiar('dwarven-waraxe')),

  feature('elfling-gifts', 'Elfling gifts', '+1 to every save, and +2 to Climb, Heal, Hide, Listen, Search and Spot', giving(bonus('save', 1, 'racial'), toSkills(2, 'climb heal hide listen search spot', 'racial'))),
  feature('elf-raised-weapons', 'Jungle weapons', 'The atharak and the sepi count as martial', familiar('atharak sepi')),
  feature('halfling-raised-weapons', 'Plains weapons', 'The atharak and the halfling lance count as martial', familiar('atharak halfling-lance')),
]
