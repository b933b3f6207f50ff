import { withFields } from '../../core/plain-data'
import { capitalised, listed } from '../../core/text'
import { PAIRS } from '../../model/adnd2e/abilities'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { ClassGroup } from '../../model/adnd2e/definitions'
import type { Edit } from '../../model/command'
import type { Content } from '../../model/definitions/content'
import type { Creation, MoneyDice } from '../../model/game'
import type { HouseRules } from '../../model/house-rules'
import { basisOf } from './basis'
import { mayHaveExceptionalStrength } from './class-problems'
import { classesOf, combinationsOf, openingOf, raceIn } from './classes'
import type { Adnd2eContent } from './content'
import { adnd2eSheet } from './sheet'

/** Richest first. A multi-class character takes the best. */
const STARTING_MONEY: [ClassGroup, MoneyDice][] = [
  ['warrior', { count: 5, sides: 4, add: 0 }],
  ['priest', { count: 3, sides: 6, add: 0 }],
  ['rogue', { count: 2, sides: 6, add: 0 }],
  ['wizard', { count: 1, sides: 4, add: 1 }],
]

const own = (content: Content) => content as Adnd2eContent

export const CREATION: Creation<Adnd2eCharacter> = {
  halvesOf: (ability) => PAIRS[ability],
  leastIntelligence: 1,
  gives: (character, rules, ability) =>
    PAIRS[ability].map((half) => adnd2eSheet(character, rules).abilityNotes[half]).join(' · '),

  raceDetail(id, content) {
    const race = raceIn(content, id)!
    if (race.anyClass) return 'Any class, to any level'
    const open = [...own(content).class.values()].flatMap((each) => {
      const opening = openingOf(race, each)
      return opening
        ? `${each.name.toLowerCase()}${opening.levelLimit ? ` to level ${opening.levelLimit}` : ''}`
        : []
    })
    return capitalised(open.join(', '))
  },

  classDetail(id, content) {
    const { group, minimums = {} } = own(content).class.get(id)!
    const needs = Object.entries(minimums).map(([ability, least]) => `${capitalised(ability)} ${least}`)
    return `${capitalised(group)}.${needs.length ? ` Needs at least ${listed(needs)}` : ''}`
  },

  combinations: (race, content) => combinationsOf(raceIn(content, race)),

  startingMoney(character, content) {
    const groups = classesOf(character, content).map(({ group }) => group)
    const [, dice] = STARTING_MONEY.find(([group]) => groups.includes(group)) ?? STARTING_MONEY.at(-1)!
    return dice
  },
}

/** A percentile that the character could have before the edit, and cannot after it, lapses. */
export function withPercentileSettled(
  before: Adnd2eCharacter,
  edit: Edit<Adnd2eCharacter>,
  rules: HouseRules,
): Edit<Adnd2eCharacter> {
  const { character } = edit
  if (character.exceptionalStrength === undefined) return edit
  const may = (who: Adnd2eCharacter) => mayHaveExceptionalStrength(basisOf(who, rules))
  if (!may(before) || may(character)) return edit
  const told = 'Exceptional Strength lapses: only a warrior who is not a halfling has it.'
  return { ...edit, character: withFields(character, { exceptionalStrength: undefined }), told }
}
