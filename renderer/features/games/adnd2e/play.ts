import type { Explained } from '@shared/core/explained'
import { capitalised, withSpecialty } from '@shared/core/text'
import type { ClassSkills } from '@shared/games/adnd2e/class-skills'
import { SURVIVAL_LIST } from '@shared/games/adnd2e/content/survival-proficiencies'
import { checkForProficiency } from '@shared/games/adnd2e/procedures/talents'
import type { HeldProficiency } from '@shared/games/adnd2e/proficiencies/held'
import { SAVE_NAMES, SAVES, type Save } from '@shared/games/adnd2e/saves'
import type { Adnd2eSheet } from '@shared/games/adnd2e/sheet'
import type { WeaponRow } from '@shared/games/adnd2e/weapons'
import { PARENT_ABILITIES } from '@shared/model/abilities'
import { PAIRS, type Ability } from '@shared/model/adnd2e/abilities'
import { damageText } from '@shared/model/gear/damage'
import type { CheckChoice } from '@shared/model/procedure'
import { joined } from '../../paper/blocks'
import {
  ammunitionTags,
  type PlayFigures,
  type PlayNumber,
  type PlayRow,
  type PlaySection,
} from '../../sheet/play-figures'

const lower = (label: string, number: Explained, roll?: CheckChoice): PlayNumber => ({
  label,
  number,
  roll,
  lowerIsBetter: true,
})

const attackWith = (weapon: string): CheckChoice => ({ procedure: 'attack', with: { weapon } })

const TRAINING: Record<WeaponRow['training'], NonNullable<PlayRow['tags']>> = {
  proficient: [],
  specialist: [{ text: 'Specialist', tone: 'good' }],
  related: [{ text: 'Related weapon', tone: 'warn' }],
  untrained: [{ text: 'Not proficient', tone: 'warn' }],
}

/** The bonus follows this, and so reads as the last die's alone. Where there are two, the first has it added. */
const diceBefore = (bonus: number, { medium, large }: NonNullable<WeaponRow['dice']>) =>
  medium === large ? medium : `${damageText(medium, bonus)}/${large}`

const weaponRow = ({ name, key, dice, ranges, speed, ...weapon }: WeaponRow): PlayRow => ({
  name,
  note: joined([speed !== null && `speed ${speed}`, ranges && `${ranges.join('/')} yd`]),
  hint: weapon.notes.join(' '),
  tags: [...TRAINING[weapon.training], ...ammunitionTags(weapon.ammunition)],
  lesser: { label: `Attacks a round with ${name}`, caption: '×', number: weapon.attacks, shown: weapon.rate },
  main: lower(`THAC0 with ${name}`, weapon.thac0, attackWith(key)),
  ...(dice && {
    damage: {
      label: `Damage bonus with ${name}`,
      caption: diceBefore(weapon.damageBonus.value, dice),
      number: weapon.damageBonus,
      withSign: true,
    },
  }),
})

function proficiencyRow(row: HeldProficiency): PlayRow {
  const [name, roll] = [withSpecialty(row.name, row.specialty), checkForProficiency(row)]
  return {
    name,
    hint: row.description,
    ...(row.target ? { main: { label: name, number: row.target, roll: roll ?? undefined } } : { roll }),
  }
}

function proficiencies(sheet: Adnd2eSheet): PlaySection[] {
  const all = sheet.proficiencies.toSorted((a, b) => a.name.localeCompare(b.name))
  const isWild = (row: HeldProficiency) => SURVIVAL_LIST.some(({ id }) => id === row.id)
  return [
    {
      title: 'In the wild',
      aside: 'Roll this or less',
      rows: all.filter(isWild).map((row) => ({ ...proficiencyRow(row), chance: row.chance })),
      checks: [
        { label: 'Climb', procedure: 'climb' },
        { label: 'Swim', procedure: 'swim' },
        { label: 'Hold breath', procedure: 'breath.hold' },
      ],
    },
    { title: 'Proficiencies', short: true, rows: all.filter((row) => !isWild(row)).map(proficiencyRow) },
  ]
}

const classSkills = ({ name: owner, skills }: ClassSkills): PlaySection => ({
  title: `${owner} skills`,
  short: true,
  rows: skills.map(({ id, name, target }) => ({
    name,
    main: {
      label: `${name} as a ${owner.toLowerCase()}`,
      number: target,
      suffix: '%',
      roll: { procedure: 'class-skill', with: { skill: id } },
    },
  })),
})

const SHORT_SAVES: Record<Save, string> = {
  paralysis: 'Poison',
  rod: 'Wand',
  petrification: 'Petrify',
  breath: 'Breath',
  spell: 'Spell',
}

/** "18/76" stands on Strength itself if its halves agree, and otherwise on the half that has it. */
function withPercentile(
  { strengthTexts: { muscle, stamina }, abilityChecks }: Adnd2eSheet,
  ability: Ability,
) {
  const texts: Partial<Record<Ability, string>> =
    muscle === stamina ? { strength: muscle } : { muscle, stamina }
  return abilityChecks[ability].value === 18 && texts[ability]?.includes('/') ? texts[ability] : undefined
}

const abilityCheck = (sheet: Adnd2eSheet, ability: Ability): PlayNumber => ({
  label: `${capitalised(ability)} check`,
  caption: capitalised(ability.slice(0, ability === 'intuition' ? 4 : 3)),
  number: sheet.abilityChecks[ability],
  shown: withPercentile(sheet, ability),
  roll: { procedure: 'ability', with: { ability } },
})

export const adnd2ePlay = (sheet: Adnd2eSheet): PlayFigures => ({
  cards: [
    { main: lower('Armour Class', sheet.ac) },
    { main: lower('THAC0', sheet.thac0, attackWith('none')) },
    { main: { ...lower('Initiative', sheet.initiative, { procedure: 'initiative' }), withSign: true } },
    {
      main: { label: 'Movement', number: sheet.movement },
      note: sheet.load === 'none' ? '' : sheet.load,
    },
  ],
  saves: SAVES.map((save) => ({
    ...lower(`Save: ${SAVE_NAMES[save]}`, sheet.saves[save], { procedure: 'save', with: { save } }),
    caption: SHORT_SAVES[save],
  })),
  saveNotes: sheet.saveNotes,
  abilities: PARENT_ABILITIES.map((parent) => ({
    main: abilityCheck(sheet, parent),
    under: PAIRS[parent].map((half) => abilityCheck(sheet, half)),
  })),
  sections: [
    {
      title: 'Attacks',
      aside: sheet.weapons.length ? 'Click a THAC0 to roll it' : 'Add a weapon on Gear',
      rows: sheet.weapons.map(weaponRow),
      also: sheet.backstab
        ? [{ label: 'Backstab damage', caption: 'Backstab', number: sheet.backstab, suffix: '×' }]
        : [],
      checks: [
        { label: 'Open doors', procedure: 'open-doors' },
        { label: 'Bend bars', procedure: 'bend-bars' },
        { label: 'System shock', procedure: 'system-shock' },
      ],
    },
    ...proficiencies(sheet),
    ...sheet.classSkills.map(classSkills),
  ],
})
