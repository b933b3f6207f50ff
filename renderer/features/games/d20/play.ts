import { broughtTo, explained, line, SOURCE, type Explained } from '@shared/core/explained'
import { capitalised, listed, withSpecialty } from '@shared/core/text'
import { settingOf } from '@shared/games'
import { abbreviated, D20_ABILITIES } from '@shared/games/d20/abilities'
import { fullAttack, sequenceOf } from '@shared/games/d20/full-attack'
import type { D20Sheet } from '@shared/games/d20/sheet'
import { chanceToReach, SURVIVAL_USES } from '@shared/games/d20/survival-uses'
import { D20_SAVES, type D20Save } from '@shared/model/d20/definitions'
import type { CheckChoice } from '@shared/model/procedure'
import { describeSituational } from '@shared/model/situations'
import { joined } from '../../paper/blocks'
import { ammunitionTags, type PlayFigures, type PlayNumber, type PlaySection } from '../../sheet/play-figures'

const bonus = (label: string, number: Explained, roll?: CheckChoice, caption = label): PlayNumber => ({
  label,
  caption,
  number,
  withSign: true,
  roll,
})

const attackWith = (weapon: string): CheckChoice => ({ procedure: 'd20.attack', with: { weapon } })

const UNTRAINED = { text: 'Not proficient', tone: 'warn' } as const

const attacks = (sheet: D20Sheet): PlaySection => ({
  title: 'Attacks',
  aside: 'Click a number to roll it',
  rows: sheet.weapons.map((weapon) => ({
    name: weapon.name,
    note: joined([
      weapon.critical !== '×2' && weapon.critical,
      !!weapon.range && `${weapon.range} ft`,
      ...(weapon.energies ?? []).map((energy) => `+1d6 ${energy}`),
    ]),
    tags: [...(weapon.proficient ? [] : [UNTRAINED]), ...ammunitionTags(weapon.ammunition)],
    main: bonus(`Attack with ${weapon.name}`, weapon.bonus, attackWith(weapon.id)),
    after: fullAttack(weapon.bonus, weapon.sequence).replace(/^[^/]*/, ''),
    damage: bonus(`Damage bonus with ${weapon.name}`, weapon.damageBonus, undefined, weapon.dice ?? ''),
  })),
  also: [
    {
      ...bonus('Base attack', sheet.baseAttack, undefined, 'Base'),
      shown: fullAttack(sheet.baseAttack, sequenceOf(sheet.attacksARound)),
    },
    bonus('Any melee attack', sheet.melee, attackWith('melee'), 'Melee'),
    bonus('Any ranged attack', sheet.ranged, attackWith('ranged'), 'Ranged'),
    bonus('Grapple', sheet.grapple),
  ],
})

/** In percent: each point of the bonus is one face in twenty. */
function chanceOf(dc: number, { value, lines }: Explained): Explained {
  const faces = explained(
    line(`DC ${dc}, on the die alone`, 5 * (21 - dc), SOURCE.d20Survival),
    ...lines.map(({ label, amount, source }) => line(label, 5 * amount, source)),
  )
  return broughtTo(faces, Math.round(100 * chanceToReach(dc, value)), 'Kept within 0 to 100', SOURCE.srd)
}

function wild(sheet: D20Sheet): PlaySection {
  const survival = sheet.skills.find(({ id }) => id === 'survival')!.bonus!
  return {
    title: 'In the wild',
    aside: 'By Survival, trained or not',
    rows: Object.entries(SURVIVAL_USES).map(([procedure, { name, difficulty, reminder }]) => ({
      name,
      hint: `DC ${difficulty}. ${reminder}`,
      chance: chanceToReach(difficulty, survival.value),
      main: { label: name, number: chanceOf(difficulty, survival), suffix: '%', roll: { procedure } },
    })),
    checks: Object.entries(settingOf(sheet)?.uses ?? {}).map(([procedure, { name }]) => ({
      procedure,
      label: name,
    })),
  }
}

/** The GM asks for these, trained or not. */
const ASKED_FOR = ['listen', 'spot', 'survival']

const skills = (sheet: D20Sheet): PlaySection => ({
  title: 'Skills',
  short: true,
  rows: sheet.skills
    .filter(({ id, ranks, usable, bonus }) => usable && bonus && (ranks > 0 || ASKED_FOR.includes(id)))
    .map(({ id, specialty, ...row }) => {
      const name = withSpecialty(row.name, specialty)
      const roll = { procedure: 'd20.skill', with: { id, ...(specialty && { specialty }) } }
      return { name, main: bonus(name, row.bonus!, roll) }
    }),
  checks: [{ label: 'Any other skill', procedure: 'd20.skill' }],
})

/** One that is not for all three saves says which. */
function saveNotes({ situationalSaves }: D20Sheet): string[] {
  const notesOf = (save: D20Save) => situationalSaves[save].map(describeSituational)
  return [...new Set(D20_SAVES.flatMap(notesOf))].map((note) => {
    const saves = D20_SAVES.filter((save) => notesOf(save).includes(note))
    return saves.length < D20_SAVES.length ? `${listed(saves.map(capitalised))} ${note}` : note
  })
}

export const d20Play = (sheet: D20Sheet): PlayFigures => ({
  cards: [
    {
      main: { label: 'Armour Class', number: sheet.ac },
      under: [
        { label: 'Touch AC', caption: 'touch', number: sheet.touchAc },
        { label: 'Flat-footed AC', caption: 'flat-footed', number: sheet.flatFootedAc },
      ],
    },
    { main: bonus('Initiative', sheet.initiative, { procedure: 'd20.initiative' }) },
    {
      main: { label: 'Speed', number: sheet.movement, suffix: ' ft' },
      note: sheet.load === 'overloaded' ? sheet.load : `${sheet.load} load`,
    },
  ],
  saves: D20_SAVES.map((save) =>
    bonus(
      `${capitalised(save)} save`,
      sheet.saves[save],
      { procedure: 'd20.save', with: { save } },
      capitalised(save),
    ),
  ),
  saveNotes: saveNotes(sheet),
  abilities: D20_ABILITIES.map((ability) => ({
    main: bonus(
      `${capitalised(ability)} check`,
      sheet.abilityChecks[ability],
      { procedure: 'd20.ability', with: { ability } },
      abbreviated(ability),
    ),
    under: [{ label: capitalised(ability), number: sheet.scores[ability] }],
  })),
  sections: [attacks(sheet), wild(sheet), skills(sheet)],
})
