import { refuse } from '../../../core/answer'
import { check, percentCheck, reach } from '../../../core/dice'
import { broughtTo, explained, line, lineIfAny, plus, SOURCE } from '../../../core/explained'
import { choice, flag } from '../../../core/inputs'
import { outcome, type Procedure } from '../../../model/procedure'
import { capitalised } from '../../../core/text'
import { ABILITIES } from '../../../model/adnd2e/abilities'
import { SKILL_NAMES, type ClassSkillId } from '../class-skill-tables'
import { SAVE_NAMES, SAVE_SITUATIONS, situationalSaves, type SaveSituation } from '../saves'
import { attack } from './combat-attack'
import { procedure, type Roller } from './define'

const save = procedure({
  id: 'save',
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
  fromSheet: ({ character, sheet }) =>
    Object.fromEntries(
      Object.entries(situationalSaves(character, sheet.abilities)).map(([situation, amount]) => [
        situation,
        { hidden: amount === 0 },
      ]),
    ),
  reminders: ({ sheet }) =>
    sheet.saveNotes.filter((note) => note.includes('resistance')).map((note) => `${note}: roll that first.`),
  *resolve({ name, character, sheet, input, modifier }) {
    const amounts = situationalSaves(character, sheet.abilities)
    const situations = (Object.keys(SAVE_SITUATIONS) as SaveSituation[]).filter(
      (each) => input[each] && (each !== 'poison' || input.save === 'paralysis'),
    )
    const bonus = explained(
      ...situations.map((each) =>
        lineIfAny(`Against ${SAVE_SITUATIONS[each]}`, amounts[each], SOURCE.handbook),
      ),
      modifier,
    )
    const { success, result } = yield* reach(bonus, plus(sheet.saves[input.save]), 'Saving throw')
    return outcome(
      success,
      `${name} ${success ? 'makes' : 'fails'} the save: ${SAVE_NAMES[input.save].toLowerCase()}.`,
      { result },
    )
  },
})

const ability = procedure({
  id: 'ability',
  name: 'Ability check',
  family: 'Ability check',
  rule: 'Roll a d20 at or under the score. A natural 20 always fails.',
  inputs: { ability: choice('Ability', ABILITIES, { required: true, example: 'strength' }) },
  *resolve({ name, sheet, input, modifier }) {
    const what = capitalised(input.ability)
    const { success, margin } = yield* check(
      explained(line(what, sheet.abilities[input.ability], SOURCE.sheet), modifier),
    )
    return outcome(
      success,
      success ? `${name} passes the ${what} check.` : `${name} fails the ${what} check, by ${margin}.`,
      { margin },
    )
  },
})

/** With two classes that have the skill, the better counts. */
function bestAt({ sheet }: Roller, id: ClassSkillId, inTown: boolean) {
  const options = sheet.classSkills.flatMap(({ class: owner, skills, notes }) =>
    skills
      .filter((skill) => skill.id === id)
      .map(({ target }) => ({
        notes,
        target:
          owner === 'ranger' && inTown
            ? broughtTo(target, Math.floor(target.value / 2), 'Outside natural surroundings', SOURCE.handbook)
            : target,
      })),
  )
  return options.sort((a, b) => b.target.value - a.target.value)[0]
}

const classSkill = procedure({
  id: 'class-skill',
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
      inTown: { hidden: !sheet.classSkills.some((each) => each.class === 'ranger') },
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
