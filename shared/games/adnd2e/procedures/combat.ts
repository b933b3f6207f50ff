import { refuse } from '../../../core/answer'
import { check, percentCheck, reach } from '../../../core/dice'
import { broughtTo, explained, lowering, plus, SOURCE, type Explained } from '../../../core/explained'
import { choice, flag } from '../../../core/inputs'
import { capitalised } from '../../../core/text'
import { ABILITIES } from '../../../model/adnd2e/abilities'
import { outcome, type Procedure } from '../../../model/procedure'
import { inSituations, ticksFor } from '../../../model/situations'
import { SKILL_NAMES, type ClassSkillId } from '../class-skill-tables'
import { resistanceNote, SAVE_NAMES, SAVES } from '../saves'
import { attack } from './combat-attack'
import { procedure, type Roller } from './define'

/** These situations have an input of their own. */
const FLAGS = {
  poison: 'poison',
  mindMagic: 'mind-magic',
  dodgeable: 'dodgeable',
  illusion: 'illusion',
  fireOrLightning: 'fire-or-lightning',
} as const

const save = procedure({
  id: 'save',
  listedBy: { input: 'save', word: 'save' },

  name: 'Saving throw',
  family: 'Saving throw',
  rule: 'Roll a d20 that reaches the save’s number. Race, class and scores add to the die against some attacks.',
  inputs: {
    save: choice('Against', SAVE_NAMES, { required: true, example: 'paralysis' }),
    poison: flag('It is poison', { when: { save: 'paralysis' } }),
    mindMagic: flag('It is magic that attacks the mind'),
    dodgeable: flag('It can be dodged'),
    illusion: flag('It is an illusion'),
    fireOrLightning: flag('It is fire or lightning'),
  },
  fromSheet: ({ sheet }) => {
    const ticks = SAVES.flatMap((save) => ticksFor([sheet.saves[save]], { save }))
    const flags = Object.entries(FLAGS).map(([name, situation]) => [
      name,
      { hidden: !ticks.some(({ value }) => value === situation) },
    ])
    const flagged: string[] = Object.values(FLAGS)
    return {
      ...Object.fromEntries(flags),
      situations: { options: ticks.filter(({ value }) => !flagged.includes(value)) },
    }
  },
  reminders: ({ basis }) => [resistanceNote(basis) && `${resistanceNote(basis)}: roll that first.`],
  *resolve({ name, sheet, input, modifier, now }) {
    const standing = sheet.saves[input.save]
    const flagged = Object.entries(FLAGS).flatMap(([flag, situation]) =>
      input[flag as keyof typeof FLAGS] ? situation : [],
    )
    const helped = inSituations(now(standing), flagged)
    // What depends on the attack is added to the die, and leaves the sheet's number as it is.
    const added = explained(...lowering(helped.lines.filter((each) => !standing.lines.includes(each))))
    const bonus = plus(
      broughtTo(added, standing.value - helped.value, 'Does not stack', SOURCE.ruling),
      modifier,
    )
    const { success, result } = yield* reach(
      bonus,
      explained(...standing.lines, ...(standing.ignored ?? [])),
      'Saving throw',
    )
    return outcome(
      success,
      `${name} ${success ? 'makes' : 'fails'} the save: ${SAVE_NAMES[input.save].toLowerCase()}.`,
      { result },
    )
  },
})

const ability = procedure({
  id: 'ability',
  listedBy: { input: 'ability', word: 'check' },

  name: 'Ability check',
  family: 'Ability check',
  rule: 'Roll a d20 at or under the score. A natural 20 always fails.',
  inputs: { ability: choice('Ability', ABILITIES, { required: true, example: 'strength' }) },
  fromSheet: ({ sheet }) => ({
    situations: {
      options: ABILITIES.flatMap((ability) => ticksFor([sheet.abilityChecks[ability]], { ability })),
    },
  }),
  *resolve({ name, sheet, input, modifier, now }) {
    const what = capitalised(input.ability)
    const { success, margin } = yield* check(plus(now(sheet.abilityChecks[input.ability]), modifier))
    return outcome(
      success,
      success ? `${name} passes the ${what} check.` : `${name} fails the ${what} check, by ${margin}.`,
      { margin },
    )
  },
})

/** With two classes that have the skill, the better counts. */
function bestAt(
  { sheet, now }: Roller & { now(number: Explained): Explained },
  id: ClassSkillId,
  inTown: boolean,
) {
  const options = sheet.classSkills.flatMap(({ ofTheWild, skills, notes }) =>
    skills
      .filter((skill) => skill.id === id)
      .map(({ target }) => now(target))
      .map((target) => ({
        notes,
        target:
          ofTheWild && inTown
            ? broughtTo(target, Math.floor(target.value / 2), 'Outside natural surroundings', SOURCE.handbook)
            : target,
      })),
  )
  return options.sort((a, b) => b.target.value - a.target.value)[0]
}

const classSkill = procedure({
  id: 'class-skill',
  listedBy: { input: 'skill', word: 'check' },

  name: 'Class skill',
  family: 'Class skill',
  rule: 'A thief, bard or ranger rolls d100 at or under the skill’s percentage.',
  inputs: {
    skill: choice('Skill', SKILL_NAMES, { required: true }),
    inTown: flag('Outside natural surroundings', { hint: 'Halves a ranger’s chance.' }),
  },
  fromSheet: ({ sheet }) => {
    const held = new Map(sheet.classSkills.flatMap(({ skills }) => skills.map(({ id, name }) => [id, name])))
    const options = [...held].map(([value, label]) => ({ value, label }))
    return {
      skill: options.length ? { options, example: options[0]!.value } : { example: 'move-silently' },
      inTown: { hidden: !sheet.classSkills.some(({ ofTheWild }) => ofTheWild) },
      situations: {
        options: options.flatMap(({ value: skill }) =>
          ticksFor(
            sheet.classSkills.map(({ skills }) => skills.find(({ id }) => id === skill)?.target),
            { skill },
          ),
        ),
      },
    }
  },
  reminders: (attempt) => bestAt(attempt, attempt.input.skill, attempt.input.inTown)?.notes ?? [],
  *resolve(attempt) {
    const { name, input, modifier } = attempt
    const what = SKILL_NAMES[input.skill]
    const { target } =
      bestAt(attempt, input.skill, input.inTown) ??
      refuse('not-proficient', `${name} has no class with the ${what} skill.`)
    const { success } = yield* percentCheck(plus(target, modifier), what)
    return outcome(success, `${name} ${success ? 'succeeds' : 'fails'} at ${what}.`)
  },
})

export const COMBAT_PROCEDURES: Procedure[] = [attack, save, ability, classSkill]
