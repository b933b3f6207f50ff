import { capitalised, nameFromId, numeral, plural, withSpecialty } from '@shared/core/text'
import { abilityFiguresOf } from '@shared/games/adnd2e/ability-figures'
import { basisOf, type Basis } from '@shared/games/adnd2e/basis'
import type { ClassSkills } from '@shared/games/adnd2e/class-skills'
import { LOADS } from '@shared/games/adnd2e/encumbrance'
import { SAVE_NAMES, SAVES } from '@shared/games/adnd2e/saves'
import type { Adnd2eSheet } from '@shared/games/adnd2e/sheet'
import { turnerOf, turningOf, UNDEAD, UNDEAD_KINDS } from '@shared/games/adnd2e/turning'
import { PARENT_ABILITIES } from '@shared/model/abilities'
import { PAIRS, type SubAbility } from '@shared/model/adnd2e/abilities'
import type { Adnd2eCharacter } from '@shared/model/adnd2e/character'
import type { HouseRules } from '@shared/model/house-rules'
import {
  amount,
  joined,
  leftOf,
  list,
  named,
  sumText,
  table,
  type Band,
  type Cell,
  type Column,
  type SystemPart,
} from '../../paper/blocks'

function abilitiesTable({ abilities, abilityNotes, strengthTexts }: Adnd2eSheet) {
  const half = (ability: SubAbility): Cell[] => [
    capitalised(ability),
    ability === 'muscle' || ability === 'stamina' ? strengthTexts[ability] : String(abilities[ability]),
    abilityNotes[ability],
  ]
  const score: Column = { title: 'Score', kind: 'figure', width: '15mm' }
  const halfColumns: Column[] = [
    { title: 'Sub-ability', width: '21mm' },
    score,
    { title: 'Gives', kind: 'reminder' },
  ]
  return table(
    'Abilities',
    [{ title: 'Ability', width: '21mm' }, { ...score, width: '18mm' }, ...halfColumns, ...halfColumns],
    PARENT_ABILITIES.map((parent) => [
      capitalised(parent),
      String(abilities[parent]),
      ...PAIRS[parent].flatMap(half),
    ]),
  )
}

const savesTable = ({ saves, saveNotes }: Adnd2eSheet) =>
  table(
    'Saving throws',
    SAVES.map((save) => ({ title: SAVE_NAMES[save], kind: 'figure' })),
    [SAVES.map((save) => numeral(saves[save].value))],
    { aside: 'Roll this or more on a d20', footnote: joined(saveNotes) },
  )

function weaponsTable({ weapons, weaponProficiencies, slots, backstab }: Adnd2eSheet) {
  const trained = weaponProficiencies.map(({ name, specialized }) =>
    withSpecialty(name, specialized ? 'specialist' : null),
  )
  return table(
    'Weapons',
    [
      { title: 'Weapon' },
      { title: 'THAC0', kind: 'figure', width: '15mm' },
      { title: 'Damage: up to man size / large', kind: 'figure', width: '42mm' },
      { title: 'Attacks', kind: 'small-figure', width: '14mm' },
      { title: 'Speed', kind: 'small-figure', width: '12mm' },
      { title: 'Type', kind: 'small-figure', width: '11mm' },
    ],
    weapons.map(({ name, thac0, damage, rate, speed, type, ammunition, ranges, training, notes }) => [
      {
        text: name,
        note: joined([
          training === 'untrained' && 'Not proficient',
          ranges && `${ranges.join('/')} yd`,
          !!ammunition && plural(ammunition, 'shot'),
          ...notes,
        ]),
      },
      numeral(thac0.value),
      damage,
      rate,
      String(speed ?? ''),
      type,
    ]),
    {
      aside: joined(['To hit, roll THAC0 − the foe’s AC, or more', leftOf(slots.weapon, 'Slots')]),
      blankRows: 1,
      footnote: joined(
        [
          trained.length > 0 && `Proficient: ${trained.join(', ')}.`,
          backstab && `Backstab: +4 to hit, damage × ${backstab.value}.`,
          weapons.some(({ ranges }) => ranges) && 'Medium range is −2 to hit, and long −5.',
        ],
        ' ',
      ),
    },
  )
}

const proficienciesTable = ({ proficiencies, slots }: Adnd2eSheet) =>
  table(
    'Proficiencies',
    [
      { title: 'Proficiency', width: '42mm' },
      { title: 'Target', kind: 'figure', width: '13mm' },
      { title: 'Slots', kind: 'small-figure', width: '12mm' },
      { title: 'Reminder', kind: 'reminder' },
      { title: 'How it adds up', kind: 'reminder', width: '32mm' },
    ],
    proficiencies.map(({ name, specialty, target, cost, description }) => [
      withSpecialty(name, specialty),
      target ? numeral(target.value) : '–',
      cost ? String(cost) : 'free',
      description,
      target ? sumText(target) : 'No roll',
    ]),
    {
      aside: joined([
        'Roll the target or less on a d20. A 20 always fails',
        leftOf(slots.nonweapon, 'Slots'),
      ]),
      blankRows: 1,
    },
  )

function turningList(basis: Basis) {
  const level = turnerOf(basis)?.level ?? 0
  const entries = UNDEAD_KINDS.map((kind) => ({
    name: UNDEAD[kind],
    text: String(turningOf(kind, level) ?? ''),
  }))
  return list(
    'Turning undead',
    entries.filter(({ text }) => text),
    4,
    {
      figures: true,
      aside: 'Roll this or more on a d20, then 2d6 for how many',
      footnote: 'T: turned with no roll. D: destroyed. D+: destroyed, and 2d4 more are turned.',
    },
  )
}

const classSkillList = ({ name: owner, skills, points, notes }: ClassSkills) =>
  list(
    `${owner} skills`,
    skills.map(({ name, target }) => ({ name, text: `${numeral(target.value)}%` })),
    4,
    {
      figures: true,
      aside: joined(['Roll this or less on a d100', points && leftOf(points, 'Points')]),
      footnote: notes.join(' '),
    },
  )

export function adnd2ePart(character: Adnd2eCharacter, sheet: Adnd2eSheet, rules: HouseRules): SystemPart {
  const { experience, loadLimits } = sheet
  const alone = (block: Band[number]): Band => [block]
  return {
    details: [
      { name: 'Kit', text: character.kit ?? '' },
      ...experience.map(({ class: id, xp, next }) => ({
        name: experience.length > 1 ? `${nameFromId(id)} XP` : 'XP',
        text: joined([amount(xp), next !== null && `next level at ${amount(next)}`], ', '),
      })),
    ],
    figures: [
      { label: 'Armour Class', value: numeral(sheet.ac.value) },
      { label: 'THAC0', value: numeral(sheet.thac0.value), note: 'before weapon bonuses' },
      {
        label: 'Movement',
        value: numeral(sheet.movement.value),
        note: sheet.load === 'none' ? 'unburdened' : `${sheet.load} load`,
      },
    ],
    front: [
      abilitiesTable(sheet),
      savesTable(sheet),
      weaponsTable(sheet),
      proficienciesTable(sheet),
      list('Good to know', sheet.perks, 2),
    ].map(alone),
    back: [turningList(basisOf(character, rules)), ...sheet.classSkills.map(classSkillList)].map(alone),
    loads: `Loads, in pounds: ${LOADS.map((load, step) => `${load} to ${amount(loadLimits[step]!)}`).join(', ')}`,
    numbers: [
      named('THAC0', sheet.thac0),
      named('Natural healing', sheet.naturalHealing),
      named('Weapon slots', sheet.slots.weapon.total),
      named('Nonweapon slots', sheet.slots.nonweapon.total),
      ...Object.values(abilityFiguresOf(basisOf(character, rules)))
        .flat()
        .map(({ label, number = null }) => named(label, number)),
      ...SAVES.map((save) => named(`Save: ${SAVE_NAMES[save].toLowerCase()}`, sheet.saves[save])),
      ...sheet.proficiencies.map(({ name, specialty, target }) =>
        named(withSpecialty(name, specialty), target),
      ),
      // Every way of using a weapon shares its adjustments, and the first way has the plain name.
      ...sheet.weapons
        .toReversed()
        .flatMap(({ name, thac0, damageBonus, attacks }) => [
          named(`${name}: THAC0`, thac0),
          named(`${name}: damage`, damageBonus),
          named(`${name}: attacks`, attacks),
        ]),
      ...sheet.classSkills.flatMap(({ class: id, points, skills }) => [
        named(`${nameFromId(id)} skill points`, points && points.total),
        ...skills.map(({ name, target }) => named(name, target)),
      ]),
    ],
  }
}
