// The rules on who may be what. They read the stored scores, so that no ring or spell makes a character illegal.
// Each message says why, since creation shows it beside a closed class.
import { found, problem, type Problem } from '../../core/problems'
import { capitalised, listed, nameFromId, signed, withArticle } from '../../core/text'
import { PARENT_ABILITIES, type ParentAbility } from '../../model/abilities'
import type { Adnd2eRace } from '../../model/adnd2e/definitions'
import { alignmentProblem } from '../../model/alignments'
import { nameIn } from '../../model/definitions/content'
import type { Basis } from './basis'
import { combinationsOf, openingOf } from './classes'
import { HIT_DICE } from './hit-points'

type Found = (Problem | false | null)[]

const noun = ({ name }: { name: string }) => name.toLowerCase()
const subject = (who: { name: string }) => capitalised(withArticle(noun(who)))

function unknowns({ character: { race, classes }, content }: Basis): Found {
  return [
    !content.race.has(race) &&
      problem(
        'unknown-race',
        race,
        `${capitalised(race)} is on no list of races, so it moves like a human and has no limits.`,
      ),
    ...classes.map(
      ({ id }) =>
        !content.class.has(id) &&
        problem('unknown-class', id, `${nameFromId(id)} is on no list of classes, so it gives no figures.`),
    ),
    ...classes.map(
      ({ id }, index) =>
        classes.findIndex((each) => each.id === id) < index &&
        problem('duplicate-class', id, `${nameIn(content, 'class', id)} is listed twice.`),
    ),
  ]
}

const minimums = ({ classes, typed }: Basis): Found =>
  classes.flatMap(({ id, name, minimums = {} }) =>
    (Object.entries(minimums) as [ParentAbility, number][]).map(
      ([ability, least]) =>
        typed[ability] < least &&
        problem(
          'class-minimum',
          `${id}.${ability}`,
          `${name} needs ${capitalised(ability)} ${least}, and has ${typed[ability]}.`,
        ),
    ),
  )

/** Stored scores include the race's adjustments, and its limits are tested without them. */
const raceLimits = ({ typed }: Basis, race: Adnd2eRace): Found =>
  PARENT_ABILITIES.map((ability) => {
    const adjustment = race.adjustments?.[ability] ?? 0
    const rolled = typed[ability] - adjustment
    const [least, most] = [race.least?.[ability] ?? 3, race.most?.[ability] ?? 18]
    const before = adjustment ? ` before the race’s ${signed(adjustment)}` : ''
    return (
      (rolled < least || rolled > most) &&
      problem(
        'race-limit',
        `${race.id}.${ability}`,
        `${subject(race)} needs ${capitalised(ability)} ${least} to ${most}${before}, and has ${rolled}.`,
      )
    )
  })

const raceClasses = ({ classes }: Basis, race: Adnd2eRace): Found =>
  classes.map((held) => {
    const [open, key] = [openingOf(race, held), `${race.id}.${held.id}`]
    if (!open) return problem('race-class', key, `${subject(race)} cannot be ${withArticle(noun(held))}.`)
    const past = held.level - (open.levelLimit ?? held.level)
    return (
      past > 0 &&
      problem('level-limit', key, `${subject(race)} ${noun(held)} stops at level ${open.levelLimit}.`, past)
    )
  })

function multiClass({ classes }: Basis, race: Adnd2eRace): Found {
  const ids = [...new Set(classes.flatMap(({ id, former }) => (former ? [] : id)))]
  const key = (each: string[]) => each.toSorted().join('/')
  const open = combinationsOf(race)
  if (ids.length < 2 || open.some((each) => key(each) === key(ids))) return []
  const message = open.length
    ? `${subject(race)} cannot be ${withArticle(ids.join('/'))}, only ${listed(
        open.map((each) => each.join('/')),
        'or',
      )}.`
    : `${subject(race)} cannot follow two classes at once${race.dualClass ? ', but may leave one for another (dual-class)' : ''}.`
  return [problem('multi-class', `${race.id}.${key(ids)}`, message)]
}

function dualClass({ character, classes, race, typed }: Basis): Found {
  if (!classes.some(({ former }) => former)) return []
  const broken = (what: string, message: string) => problem('dual-class', what, message)
  return [
    !race?.dualClass && broken('race', 'Only a human may leave one class for another.'),
    character.classes.every(({ former }) => former) &&
      broken('current', 'Every class has been left: one must be the current class.'),
    ...classes.flatMap((held) => {
      const { id, level, former, primeRequisites = [] } = held
      const [least, verb] = former ? [15, 'Leaving'] : [17, 'Taking up']
      return [
        Boolean(former) &&
          level < 2 &&
          broken(`${id}.level`, `Leaving the ${noun(held)} class takes level 2 in it.`),
        ...primeRequisites.map(
          (ability) =>
            typed[ability] < least &&
            broken(
              `${id}.${ability}`,
              `${verb} the ${noun(held)} class takes ${capitalised(ability)} ${least}, and this character has ${typed[ability]}.`,
            ),
        ),
      ]
    }),
  ]
}

const alignment = ({ character, classes }: Basis): Found =>
  classes.map((held) => !held.former && alignmentProblem(character.alignment, held))

export const mayHaveExceptionalStrength = ({ race, classes }: Basis): boolean =>
  !race?.noExceptionalStrength && classes.some(({ group }) => group === 'warrior')

export const hasEighteen = ({ typed }: Basis): boolean => typed.muscle === 18 || typed.stamina === 18

const exceptionalStrength = (basis: Basis): Found => [
  basis.character.exceptionalStrength !== undefined &&
    hasEighteen(basis) &&
    !mayHaveExceptionalStrength(basis) &&
    problem(
      'exceptional-strength',
      'strength',
      'Only a warrior who is not a halfling has exceptional Strength.',
    ),
]

const hitDice = ({ classes }: Basis): Found =>
  classes.map((held) => {
    const { id, group, level, hitDie, hitDice = [] } = held
    const highest = Math.max(0, ...hitDice.slice(0, Math.min(level, HIT_DICE[group].through)).map(Number))
    return (
      highest > hitDie &&
      problem(
        'hit-die',
        id,
        `${subject(held)} rolls a d${hitDie} for hit points, which cannot show ${highest}.`,
      )
    )
  })

export function classProblems(basis: Basis): Problem[] {
  const { race } = basis
  return found([
    ...unknowns(basis),
    ...(race ? [raceLimits, raceClasses, multiClass].flatMap((rule) => rule(basis, race)) : []),
    ...[minimums, dualClass, alignment, exceptionalStrength, hitDice].flatMap((rule) => rule(basis)),
  ])
}
