// Trailmark's own decisions, where a source is silent or garbled, and the figures that no book has confirmed.
import { idFromName } from '../core/text'
import { SETTINGS } from '../games'
import type { System } from '../model/character'
import type { FigureId } from '../model/figures'
import { PARTY_RULINGS } from '../party/rulings'
import type { Caution } from './entry'

export interface Ruling {
  id: string
  system: System | null
  caution: Exclude<Caution, 'House rule'>
  title: string
  text: string
  /** The ids of the reference entries that it bears on. */
  about?: string[]
  /** Its numbers, which a table may set otherwise. */
  figures?: FigureId[]
}

const of =
  (system: Ruling['system'], caution: Ruling['caution']) =>
  (id: string, title: string, text: string, more: Pick<Ruling, 'about' | 'figures'> = {}): Ruling => ({
    id,
    system,
    caution,
    title,
    text,
    ...more,
  })

const [adnd2e, d20, both] = [of('adnd2e', 'Ruling'), of('d20', 'Ruling'), of(null, 'Ruling')]
const [unverified2e, unverifiedD20] = [of('adnd2e', 'Unverified'), of('d20', 'Unverified')]

const procedures = (...ids: string[]) => ids.map((id) => `procedure:${id}`)
const proficiencies = (...ids: string[]) => ids.map((id) => `proficiency:${id}`)

// prettier-ignore
export const RULINGS: readonly Ruling[] = [
  adnd2e('breath', 'Deep Diving and Hold Breath do not add',
    'With both, breath lasts the longer of the two times. The checks past it are plain Fitness checks, which extra slots do not help.',
    { about: procedures('breath.hold') }),
  adnd2e('building', 'Camouflaging a building', 'The list’s half a day is read as half a working day.',
    { about: procedures('camouflage.conceal'), figures: ['buildingMinutes'] }),
  adnd2e('climb', 'The target of a climb',
    'The list gives climbing bonuses for a d20, but nothing to add them to. The default is the Player’s Handbook’s 40%, on a d20.',
    { about: procedures('climb'), figures: ['climbBase'] }),
  adnd2e('two-schools', 'A spell of two schools', 'A specialist may learn it if either school is open. The sheet points out the opposed one.'),
  adnd2e('specialist-limits', 'Level limits of specialists', 'The book gives none for elf and half-elf specialists, so they have the mage’s: 15 and 12.'),
  adnd2e('batch', 'One check for a batch of weapons', 'Weapons made together share one check, and so one quality. The arrows made are flight arrows.',
    { about: procedures('crude-weaponsmithing.make') }),
  adnd2e('darts', 'Making darts', 'The list’s entry for darts is garbled. It is read as darts in a day, like arrows, and part of a day counts as a day.',
    { about: ['table:crafting-times'], figures: ['dartsADay'] }),
  adnd2e('crude-weight', 'The weight of crude work',
    'Crude armour of AC 6 weighs as hide armour does, and thinner armour less in proportion. A crude shield weighs as a medium one.',
    { about: procedures('crude-armoring.make') }),
  adnd2e('stalk', 'Closing on game',
    'Companions without Hunting count against every check of a stalk, not only the first. A last stretch of under 20 yards takes a check too.',
    { about: procedures('hunting.stalk') }),
  adnd2e('survival', 'What a Survival check finds', 'The list says only that the food and water are meagre. A success lasts a day.',
    { about: procedures('survival.provision'), figures: ['survivalFeeds'] }),
  adnd2e('ranger-tracking', 'A ranger’s Tracking',
    'The list leaves it out, but a ranger keeps the Player’s Handbook’s free Tracking, with +1 for every three ranger levels.',
    { about: proficiencies('tracking') }),
  adnd2e('switches', 'No surcharge, and no Tracking penalty',
    'The list has neither of these Player’s Handbook rules, so both are off until the house rules turn them on.',
    { about: ['switch:groupSurcharge', 'switch:nonRangerTrackingPenalty'] }),
  adnd2e('knowledge-slots', 'Knowledge’s bonus slots', 'The book is inconsistent about them. They buy nonweapon proficiencies.',
    { about: ['table:slots', 'switch:knowledgeSlotsForWeapons'] }),
  adnd2e('multi-class', 'Slots for several classes',
    'A multi-class character takes the largest start and the largest gain by level, and the groups of every class. A dual-classed one gets no second start, only the new class’s gains.',
    { about: ['table:slots'] }),
  adnd2e('heart-feast-group', 'Heart Feast’s group', 'No published source gives one. It is a warrior’s proficiency.',
    { about: proficiencies('heart-feast') }),
  adnd2e('snares-ability', 'The ability for Set Snares', 'The Player’s Handbook lists it under both Dexterity and Intelligence. It always uses Aim.',
    { about: proficiencies('set-snares') }),
  adnd2e('scores', 'Twelve scores',
    'The twelve sub-abilities are stored. Each parent ability is its pair’s mean, rounded up. There are no character points.'),
  adnd2e('cleric-alignment', 'A cleric’s alignment', 'The book leaves it to the order, so all nine are open.'),
  adnd2e('class-skills', 'Thief, bard and ranger skills',
    'A total below 0 shows as 0. Dexterity under 9 or over 19 uses the nearest row. Armour heavier than the table lists counts as its worst column, and no armour adjusts a ranger’s percentages.',
    { about: procedures('class-skill') }),
  adnd2e('parent-scores', 'Where a parent ability counts',
    'Class minimums, race limits, thief skills and a priest’s two highest spell levels read the parent ability, not one of its halves.'),
  adnd2e('loads', 'Loads past the table',
    'At Stamina 1 and above 18, the limits between the allowance and the greatest lift are evenly spaced.'),
  adnd2e('regeneration', 'Regeneration', 'Neither half of Constitution has the column, so it is read by Constitution itself.'),
  adnd2e('armor', 'Armour for several classes',
    'Armour that any of a character’s classes may wear is legal, with a note on the skills or spells that it stops. A druid’s ban always holds.'),
  adnd2e('metal', 'What counts as metal armour',
    'For sinking, studded leather does not, and nor do helmets or shields. Any armour in the gear can be marked otherwise.',
    { about: procedures('swim') }),
  adnd2e('gear', 'Figures for gear',
    'Weapons follow the Player’s Handbook where the Arms and Equipment Guide differs. Containers are weighed empty, and a week’s dry rations weigh 7 lb.'),
  adnd2e('survival-gear', 'Gear for the wilds',
    'The Player’s Handbook does not price and weigh furs, waterskins, snowshoes and the like. The shop marks Trailmark’s own figures as rulings.'),
  adnd2e('subraces', 'Subraces',
    'A subrace has its parent’s adjustments, classes, level limits and abilities. Only its infravision, and a halfling’s Stout senses, are its own.'),
  adnd2e('class-weapons', 'Weapons for several classes',
    'A weapon that any of a character’s classes may use is legal, but a priest’s limit always holds. A proficiency that a former class allowed is kept. A weapon on no list is left to the GM.'),
  adnd2e('prime-requisites', 'The bonus for prime requisites',
    'Each class adds a tenth to its own share of an award, rounded down. It goes by the stored scores, so no item or spell earns it.'),
  adnd2e('bracers', 'Bracers of defence and a shield', 'The book does not say. A shield adds to them.'),
  adnd2e('gauntlets', 'Gauntlets of ogre power', 'They strengthen the arms alone, so they set Muscle and leave Stamina as it is.'),
  adnd2e('potions', 'Potions of giant strength and heroism',
    'Giant strength adds its damage in melee, on top of Muscle’s own. Heroism’s levels count for attacks alone.', { about: procedures('potion') }),
  both('hit-dice', 'Hit dice that were never rolled', 'A level with no hit die recorded counts as an average roll, and its line says so.'),

  d20('synergies', 'Synergies', 'Only those that always apply are in a skill’s total. The rest are ticks at the check.',
    { about: procedures('d20.skill') }),
  d20('composite-bow', 'Composite bows', 'One counts as made for its owner’s Strength.'),
  d20('trailblaze', 'Trailblazing',
    'A success adds a quarter of full speed to the terrain’s pace, up to full speed. Past five people there is a penalty for each few more, or part of that number.',
    { about: procedures('d20.trailblaze'), figures: ['trailblazeGroup', 'trailblazePenalty'] }),

  ...PARTY_RULINGS.map(({ title, text, system = null, figures }) =>
    of(system, 'Ruling')(`journey-${idFromName(title)}`, `On a journey: ${title}`, text, figures && { figures })),

  ...SETTINGS.flatMap(({ system, rulings }) => rulings.map((ruling) => ({ ...ruling, system }))),

  unverifiedD20('experience', 'Experience for a d20 level', 'The SRD has no table. Reaching level L takes 500 × L × (L − 1) points, a formula from a fan source.'),
  unverified2e('groups', 'The groups of twelve proficiencies',
    'The list gives no groups, and these were found at second hand. They matter only with the surcharge on, and the house rules can change them.',
    { about: proficiencies('animal-noise', 'animal-rending', 'crude-armoring', 'crude-clothesmaking', 'deep-diving', 'drinking', 'eating',
      'heat-protection', 'hold-breath', 'orienteering', 'venom-handling', 'water-finding') }),
  unverified2e('sub-abilities', 'What the sub-abilities govern',
    'The halves of Dexterity, Intelligence and Charisma, the limits on splitting a score, and the bonus slots for Knowledge above 12 were found at second hand.'),
]
