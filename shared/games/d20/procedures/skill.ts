import { refuse } from '../../../core/answer'
import { reach } from '../../../core/dice'
import { choice, number, text } from '../../../core/inputs'
import { capitalised, numeral, withSpecialty } from '../../../core/text'
import { outcome } from '../../../model/procedure'
import { situations, ticksFor } from '../../../model/situations'
import { D20_ABILITIES } from '../abilities'
import type { Basis } from '../basis'
import { withEnemiesOnce } from '../enemies'
import { fullId, skillById, SKILLS } from '../skills/list'
import { skillRow, type SkillRow } from '../skills/rows'
import { bonusNow, DC_RANGE, gmsDifficulty, helpers, procedure, type Roller } from './define'

export const givenDc = number('DC', { required: true, example: 15, ...DC_RANGE })

/** "Ilse passes the Climb check: 17 against DC 15." */
export const plainOutcome = (
  name: string,
  what: string,
  dc: number,
  { success, result }: { success: boolean; result: number },
) =>
  outcome(
    success,
    `${name} ${success ? 'passes' : 'fails'} the ${what}: ${numeral(result)} against DC ${numeral(dc)}.`,
    { result },
  )

/** With no specialty named, the best one held. */
function rowFor({ basis, sheet }: Roller, id: string, specialty?: string): SkillRow {
  const [best] = sheet.skills
    .filter((row) => row.id === id && (!specialty || fullId(row) === fullId({ id, specialty })))
    .sort((a, b) => Number(b.usable) - Number(a.usable) || (b.bonus?.value ?? 0) - (a.bonus?.value ?? 0))
  return best ?? skillRow(basis, sheet, { id, specialty, ranks: 0 })
}

const hasKnack = ({ givers }: Basis) =>
  givers.some(({ bonuses = [] }) =>
    bonuses.some(({ to }) =>
      SKILLS.some(({ id, specialties }) => specialties && to.startsWith(`skill.${id}-`)),
    ),
  )

const COMMON_KNOWLEDGE_DC = 10

export const skillCheck = procedure({
  id: 'd20.skill',
  name: 'Skill',
  family: 'Skill or ability check',
  rule: 'Roll a d20 and add the skill’s bonus. Reaching the DC succeeds; a 1 and a 20 are not special.',
  takeTen: true,
  inputs: {
    id: choice('Skill', Object.fromEntries(SKILLS.map(({ id, name }) => [id, name])), {
      required: true,
      example: 'survival',
    }),
    specialty: text('Specialty', { hint: 'For Craft, Knowledge, Perform and Profession.' }),
    dc: { ...givenDc, hint: 'In an opposed check, the other side’s result.' },
    situations,
    helpers,
  },
  fromSheet: ({ basis, sheet }) => ({
    specialty: {
      // A race may have a knack for one craft even with no rank in it.
      hidden: !hasKnack(basis) && !sheet.skills.some(({ specialty }) => specialty),
      suggestions: sheet.skills.flatMap(({ specialty }) =>
        specialty ? [{ value: specialty, label: specialty }] : [],
      ),
    },
    situations: {
      options: SKILLS.flatMap(({ id }) =>
        ticksFor(
          sheet.skills.map((row) => (row.id === id ? withEnemiesOnce(row.bonus) : null)),
          { id },
        ),
      ),
    },
  }),
  *resolve(attempt) {
    const { name, input } = attempt
    const row = rowFor(attempt, input.id, input.specialty)
    const what = withSpecialty(row.name, row.specialty)
    if (!row.bonus) refuse('not-allowed', `${what} is never rolled.`)
    const knowledge = row.id === 'knowledge'
    if (!row.usable && !(knowledge && input.dc <= COMMON_KNOWLEDGE_DC))
      refuse(
        'not-proficient',
        `${name} has no rank in ${what}, which cannot be used untrained${knowledge ? ` past DC ${COMMON_KNOWLEDGE_DC}` : ''}.`,
      )
    const roll = yield* reach(bonusNow(row.bonus, attempt), gmsDifficulty(input.dc))
    return plainOutcome(name, `${what} check`, input.dc, roll)
  },
  reminders: ({ input }) => [
    `${skillById(input.id)!.description}.`,
    input.id === 'use-magic-device'
      ? 'This skill never allows taking 10, or aid from another.'
      : 'Take 10 only when calm and undistracted. Taking 20 is twenty times as slow, and only where failure costs nothing.',
    'In an opposed check, a tie goes to the higher bonus.',
  ],
})

export const abilityCheck = procedure({
  id: 'd20.ability',
  listedBy: { input: 'ability', word: 'check' },

  name: 'Ability',
  family: 'Skill or ability check',
  rule: 'Where no skill applies, roll a d20 and add the ability’s modifier. Reaching the DC succeeds.',
  takeTen: true,
  inputs: {
    ability: choice('Ability', D20_ABILITIES, { required: true, example: 'strength' }),
    feature: text('Or a feature’s own check', { default: '' }),
    dc: givenDc,
    situations,
    helpers,
  },
  fromSheet: ({ sheet }) => ({
    feature: {
      hidden: !sheet.features.some(({ check }) => check),
      options: [
        { value: '', label: 'None' },
        ...sheet.features.flatMap(({ id, name, check }) => (check ? { value: id, label: name } : [])),
      ],
    },
    situations: {
      options: [
        ...D20_ABILITIES.flatMap((ability) =>
          ticksFor([sheet.abilityChecks[ability]], { ability, feature: '' }),
        ),
        ...sheet.features.flatMap(({ id, check }) => ticksFor([check], { feature: id })),
      ],
    },
  }),
  *resolve(attempt) {
    const { name, sheet, input } = attempt
    const row = sheet.features.find(({ id }) => id === input.feature)
    const bonus = input.feature
      ? (row?.check ??
        refuse('not-proficient', `${name} has no feature called ${input.feature} with a check.`))
      : sheet.abilityChecks[input.ability]
    const roll = yield* reach(bonusNow(bonus, attempt), gmsDifficulty(input.dc))
    return plainOutcome(name, `${row?.name ?? capitalised(input.ability)} check`, input.dc, roll)
  },
  reminders: ({ sheet, input }) =>
    sheet.features.flatMap(({ id, text }) => (id === input.feature && text ? `${text}.` : [])),
})
