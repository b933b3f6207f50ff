import { capitalised, nameFromId, numeral, plural, signed, withSpecialty } from '@shared/core/text'
import { abbreviated, D20_ABILITIES } from '@shared/games/d20/abilities'
import { xpForLevel } from '@shared/games/d20/classes'
import { D20_LOADS } from '@shared/games/d20/encumbrance'
import { fullAttack } from '@shared/games/d20/full-attack'
import type { D20Sheet } from '@shared/games/d20/sheet'
import { skillById } from '@shared/games/d20/skills/list'
import type { SkillRow } from '@shared/games/d20/skills/rows'
import { SURVIVAL_USES } from '@shared/games/d20/survival-uses'
import type { D20Character } from '@shared/model/d20/character'
import { D20_SAVES } from '@shared/model/d20/definitions'
import { DOMAIN_CHOICE, picksOf } from '@shared/model/features'
import { describeSituational } from '@shared/model/situations'
import { amount, joined, leftOf, list, named, table, type Band, type SystemPart } from '../../paper/blocks'

const skillName = ({ name, specialty }: SkillRow) => withSpecialty(name, specialty)

function combatBands(sheet: D20Sheet): Band[] {
  const abilities = table(
    'Abilities',
    [
      { title: 'Ability' },
      { title: 'Score', kind: 'figure', width: '18mm' },
      { title: 'Modifier', kind: 'figure', width: '18mm' },
    ],
    D20_ABILITIES.map((ability) => [
      capitalised(ability),
      String(sheet.abilities[ability]),
      signed(sheet.modifiers[ability].value),
    ]),
  )
  const rolls = table(
    'Saves and attacks',
    [{ title: 'Roll' }, { title: 'Add to d20', kind: 'figure', width: '30mm' }],
    [
      ...D20_SAVES.map((save) => [
        { text: capitalised(save), note: sheet.situationalSaves[save].map(describeSituational).join('; ') },
        signed(sheet.saves[save].value),
      ]),
      ['Melee attack', fullAttack(sheet.melee, sheet.sequences.melee)],
      ['Ranged attack', fullAttack(sheet.ranged, sheet.sequences.ranged)],
      ['Grapple', signed(sheet.grapple.value)],
    ],
  )
  const weapons = table(
    'Weapons',
    [
      { title: 'Weapon' },
      { title: 'Attack', kind: 'figure', width: '32mm' },
      { title: 'Damage', kind: 'figure', width: '28mm' },
      { title: 'Critical', kind: 'small-figure', width: '24mm' },
      { title: 'Range', kind: 'small-figure', width: '20mm' },
    ],
    sheet.weapons.map((weapon) => [
      {
        text: weapon.name,
        note: joined(
          [!weapon.proficient && 'not proficient', !!weapon.ammunition && plural(weapon.ammunition, 'shot')],
          ', ',
        ),
      },
      fullAttack(weapon.bonus, weapon.sequence),
      weapon.damage,
      weapon.critical,
      weapon.range ? `${weapon.range} ft` : '',
    ]),
    { aside: 'd20 + attack must reach the foe’s AC', blankRows: 1 },
  )
  return [[abilities, rolls], [weapons]]
}

function skillBands({ skills, skillPoints }: D20Sheet): Band[] {
  const inFull = (row: SkillRow) => row.ranks > 0
  const trained = table(
    'Skills',
    [
      { title: 'Skill', width: '46mm' },
      { title: 'Bonus', kind: 'figure', width: '14mm' },
      { title: 'Ranks', kind: 'small-figure', width: '13mm' },
      { title: 'Ability', kind: 'small-figure', width: '14mm' },
      { title: 'Reminder', kind: 'reminder' },
    ],
    skills
      .filter(inFull)
      .map((row) => [
        { text: skillName(row), note: row.classSkill ? '' : 'cross-class' },
        row.usable ? signed(row.bonus!.value) : '–',
        String(row.ranks),
        row.ability ? abbreviated(row.ability) : '',
        joined([skillById(row.id)?.description, ...row.situational.map(describeSituational)], '; '),
      ]),
    { aside: joined(['d20 + bonus must reach the DC', leftOf(skillPoints, 'Points')]), blankRows: 1 },
  )
  const others = skills.filter((row) => row.usable && !inFull(row))
  const untrained = others.map((row) => ({
    name: `${skillName(row)}${row.situational.length ? '*' : ''}`,
    text: signed(row.bonus!.value),
  }))
  const starred = others.flatMap((row) =>
    row.situational.length ? `${skillName(row)} ${row.situational.map(describeSituational).join(', ')}` : [],
  )
  return [
    [trained],
    [
      list('Untrained', untrained, 4, {
        figures: true,
        footnote: starred.length ? `* ${starred.join('; ')}.` : '',
      }),
    ],
  ]
}

function survivalTable({ skills }: D20Sheet) {
  const bonus = skills.find(({ id }) => id === 'survival')!.bonus!.value
  const needed = (dc: number) => (dc - bonus > 20 ? '–' : dc - bonus <= 1 ? 'any' : `${dc - bonus}+`)
  return table(
    'In the wild',
    [
      { title: 'Use of Survival', width: '34mm' },
      { title: 'DC', kind: 'small-figure', width: '10mm' },
      { title: 'Die needed', kind: 'figure', width: '20mm' },
      { title: 'Reminder', kind: 'reminder' },
    ],
    Object.values(SURVIVAL_USES).map(({ name, difficulty, reminder }) => [
      name,
      String(difficulty),
      needed(difficulty),
      reminder,
    ]),
    { aside: `Survival ${signed(bonus)}` },
  )
}

export function d20Part(character: D20Character, sheet: D20Sheet): SystemPart {
  const feats = sheet.feats.map(({ name, specialty, description, grantedBy }) => ({
    name: withSpecialty(name, specialty),
    text: joined([description, grantedBy && `(free: ${grantedBy})`], ' '),
  }))
  return {
    details: [
      {
        name: 'XP',
        text: `${amount(character.xp ?? xpForLevel(sheet.level))}, next level at ${amount(sheet.nextLevelXp)}`,
      },
      {
        name: 'Domains',
        text: picksOf(character, DOMAIN_CHOICE)
          .map(({ id }) => nameFromId(id.replace(/-domain$/, '')))
          .join(', '),
      },
    ],
    figures: [
      {
        label: 'Armour Class',
        value: numeral(sheet.ac.value),
        note: `touch ${numeral(sheet.touchAc.value)}, flat-footed ${numeral(sheet.flatFootedAc.value)}`,
      },
      { label: 'Initiative', value: signed(sheet.initiative.value) },
      { label: 'Base attack', value: signed(sheet.baseAttack.value) },
      {
        label: 'Speed',
        value: `${numeral(sheet.movement.value)} ft`,
        note: joined(
          [
            sheet.load === 'overloaded' ? 'overloaded' : `${sheet.load} load`,
            sheet.checkPenalty.value < 0 && `checks ${signed(sheet.checkPenalty.value)}`,
          ],
          ', ',
        ),
      },
    ],
    front: [...combatBands(sheet), ...skillBands(sheet)],
    back: [
      [list('Feats', feats, 2, { aside: leftOf(sheet.featSlots, 'Feats') })],
      [list('Good to know', sheet.perks, 2)],
      [survivalTable(sheet)],
    ],
    loads: `Loads, in pounds: ${D20_LOADS.map((load, step) => `${load} to ${amount(sheet.loadLimits[step]!)}`).join(', ')}`,
    numbers: [
      named('Touch AC', sheet.touchAc),
      named('Flat-footed AC', sheet.flatFootedAc),
      named('Base attack', sheet.baseAttack),
      named('Melee attack', sheet.melee),
      named('Ranged attack', sheet.ranged),
      named('Armour check penalty', sheet.checkPenalty),
      ...D20_ABILITIES.map((ability) => named(`${nameFromId(ability)} modifier`, sheet.modifiers[ability])),
      ...D20_SAVES.map((save) => named(`${nameFromId(save)} save`, sheet.saves[save])),
      ...sheet.skills.map((row) => named(skillName(row), row.bonus)),
      ...sheet.weapons.flatMap(({ name, bonus, damageBonus }) => [
        named(`${name}: attack`, bonus),
        named(`${name}: damage`, damageBonus),
      ]),
    ],
  }
}
