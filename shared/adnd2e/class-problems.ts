import { problem, type Problem } from '../core/problems'
import { capitalised, nameFromId } from '../core/text'
import { abilitiesOf, type ParentAbility } from './abilities'
import { classById, classesOf } from './classes'
import { raceById } from './races'
import type { Adnd2eCharacter } from './schema'

export function classProblems(character: Adnd2eCharacter): Problem[] {
  const abilities = abilitiesOf(character.abilities)
  const unknownClasses = character.classes
    .filter(({ id }) => !classById(id))
    .map(({ id }) =>
      problem(
        'unknown-class',
        id,
        `${nameFromId(id)} is not one of the nine classes, so it gives no figures.`,
      ),
    )
  const unknownRace = raceById(character.race)
    ? []
    : [
        problem(
          'unknown-race',
          character.race,
          `${nameFromId(character.race)} is not one of the six races, so it counts as human.`,
        ),
      ]
  const belowMinimum = classesOf(character).flatMap(({ id, minimums }) =>
    (Object.entries(minimums) as [ParentAbility, number][])
      .filter(([ability, least]) => abilities[ability] < least)
      .map(([ability, least]) =>
        problem(
          'class-minimum',
          `${id}.${ability}`,
          `${nameFromId(id)} needs ${capitalised(ability)} ${least}, and has ${abilities[ability]}.`,
        ),
      ),
  )
  return [...unknownRace, ...unknownClasses, ...belowMinimum]
}
