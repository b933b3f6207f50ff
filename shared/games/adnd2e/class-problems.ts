// The rules on who may be what. Each message says why, since creation shows it beside a closed class.
import { problem, type Problem } from '../../core/problems'
import { capitalised, listed, nameFromId, signed } from '../../core/text'
import { abilitiesOf, PARENT_ABILITIES, type ParentAbility } from '../../model/adnd2e/abilities'
import { alignmentOf } from '../../model/alignments'
import { classById, classesOf } from './classes'
import { HIT_DICE } from './hit-points'
import { raceById, type Race } from './races'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

type Found = (Problem | false)[]

const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`
const subject = (noun: string) => capitalised(withArticle(noun))

function unknowns({ race, classes }: Adnd2eCharacter): Found {
  return [
    !raceById(race) &&
      problem(
        'unknown-race',
        race,
        `${capitalised(race)} is not one of the six races, so it moves like a human and has no limits.`,
      ),
    ...classes.map(
      ({ id }) =>
        !classById(id) &&
        problem(
          'unknown-class',
          id,
          `${nameFromId(id)} is not one of the nine classes, so it gives no figures.`,
        ),
    ),
    ...classes.map(
      ({ id }, index) =>
        classes.findIndex((each) => each.id === id) < index &&
        problem('duplicate-class', id, `${nameFromId(id)} is listed twice.`),
    ),
  ]
}

function minimums(character: Adnd2eCharacter): Found {
  const abilities = abilitiesOf(character.abilities)
  return classesOf(character).flatMap(({ id, minimums }) =>
    (Object.entries(minimums) as [ParentAbility, number][]).map(
      ([ability, least]) =>
        abilities[ability] < least &&
        problem(
          'class-minimum',
          `${id}.${ability}`,
          `${nameFromId(id)} needs ${capitalised(ability)} ${least}, and has ${abilities[ability]}.`,
        ),
    ),
  )
}

/** Stored scores include the race's adjustments, and its limits are tested without them. */
function raceLimits(character: Adnd2eCharacter, race: Race): Found {
  const abilities = abilitiesOf(character.abilities)
  return PARENT_ABILITIES.map((ability) => {
    const adjustment = race.adjustments[ability] ?? 0
    const rolled = abilities[ability] - adjustment
    const [least, most] = race.limits[ability]
    const before = adjustment ? ` before the race’s ${signed(adjustment)}` : ''
    return (
      (rolled < least || rolled > most) &&
      problem(
        'race-limit',
        `${race.id}.${ability}`,
        `${subject(race.id)} needs ${capitalised(ability)} ${least} to ${most}${before}, and has ${rolled}.`,
      )
    )
  })
}

function raceClasses(character: Adnd2eCharacter, race: Race): Found {
  return classesOf(character).map(({ id, level }) => {
    const open = race.classes.find((each) => each.id === id)
    if (!open)
      return problem('race-class', `${race.id}.${id}`, `${subject(race.id)} cannot be ${withArticle(id)}.`)
    const past = level - (open.levelLimit ?? level)
    return (
      past > 0 &&
      problem(
        'level-limit',
        `${race.id}.${id}`,
        `${subject(race.id)} ${id} stops at level ${open.levelLimit}.`,
        past,
      )
    )
  })
}

function multiClass(character: Adnd2eCharacter, race: Race): Found {
  const ids = [...new Set(classesOf(character).flatMap(({ id, former }) => (former ? [] : id)))]
  const key = (classes: string[]) => classes.toSorted().join('/')
  if (ids.length < 2 || race.multiClasses.some((each) => key(each) === key(ids))) return []
  const open = race.multiClasses.map((each) => each.join('/'))
  const message = open.length
    ? `${subject(race.id)} cannot be ${withArticle(ids.join('/'))}, only ${listed(open, 'or')}.`
    : `${subject(race.id)} cannot follow two classes at once, but may leave one for another (dual-class).`
  return [problem('multi-class', `${race.id}.${key(ids)}`, message)]
}

function dualClass(character: Adnd2eCharacter): Found {
  const classes = classesOf(character)
  if (!classes.some(({ former }) => former)) return []
  const abilities = abilitiesOf(character.abilities)
  const broken = (what: string, message: string) => problem('dual-class', what, message)
  return [
    character.race !== 'human' && broken('race', 'Only a human may leave one class for another.'),
    character.classes.every(({ former }) => former) &&
      broken('current', 'Every class has been left: one must be the current class.'),
    ...classes.flatMap(({ id, level, former, primeRequisites }) => {
      const [least, verb] = former ? [15, 'Leaving'] : [17, 'Taking up']
      return [
        Boolean(former) && level < 2 && broken(`${id}.level`, `Leaving the ${id} class takes level 2 in it.`),
        ...primeRequisites.map(
          (ability) =>
            abilities[ability] < least &&
            broken(
              `${id}.${ability}`,
              `${verb} the ${id} class takes ${capitalised(ability)} ${least}, and this character has ${abilities[ability]}.`,
            ),
        ),
      ]
    }),
  ]
}

/** The classes that limit alignment. */
const ALIGNMENT_RULES = [
  { class: 'paladin', must: 'be lawful good', allows: (id: string) => id === 'lawful-good' },
  { class: 'ranger', must: 'be good', allows: (id: string) => id.endsWith('good') },
  { class: 'druid', must: 'be true neutral', allows: (id: string) => id === 'true-neutral' },
  { class: 'thief', must: 'not be lawful good', allows: (id: string) => id !== 'lawful-good' },
  { class: 'bard', must: 'be at least partly neutral', allows: (id: string) => id.includes('neutral') },
]

function alignment(character: Adnd2eCharacter): Found {
  const held = alignmentOf(character.alignment)
  if (!held) return []
  return ALIGNMENT_RULES.map(
    (rule) =>
      character.classes.some(({ id, former }) => id === rule.class && !former) &&
      !rule.allows(held.id) &&
      problem('alignment', rule.class, `${subject(rule.class)} must ${rule.must}.`),
  )
}

export const mayHaveExceptionalStrength = (character: Adnd2eCharacter): boolean =>
  character.race !== 'halfling' && classesOf(character).some(({ group }) => group === 'warrior')

function exceptionalStrength(character: Adnd2eCharacter): Found {
  const { muscle, stamina } = character.abilities
  const counts = character.exceptionalStrength !== undefined && (muscle === 18 || stamina === 18)
  return [
    counts &&
      !mayHaveExceptionalStrength(character) &&
      problem(
        'exceptional-strength',
        'strength',
        'Only a warrior who is not a halfling has exceptional Strength.',
      ),
  ]
}

function hitDice(character: Adnd2eCharacter): Found {
  return classesOf(character).map(({ id, group, level, hitDice = [] }) => {
    const { sides, through } = HIT_DICE[group]
    const highest = Math.max(0, ...hitDice.slice(0, Math.min(level, through)).map(Number))
    return (
      highest > sides &&
      problem('hit-die', id, `${subject(id)} rolls a d${sides} for hit points, which cannot show ${highest}.`)
    )
  })
}

export function classProblems(character: Adnd2eCharacter): Problem[] {
  const race = raceById(character.race)
  return [
    ...unknowns(character),
    ...(race ? [raceLimits, raceClasses, multiClass].flatMap((rule) => rule(character, race)) : []),
    ...[minimums, dualClass, alignment, exceptionalStrength, hitDice].flatMap((rule) => rule(character)),
  ].filter((found) => found !== false)
}
