// Dice as people write them: "2d6+1", "d%", "1d8 + 1d12 − 2".
import { refuse } from './answer'
import { dice, type Rolling } from './dice'
import { sum } from './explained'

const DICE_LIMITS = { dice: 100, sides: 100, number: 100_000 }

/** A plain number has no `sides`. */
export type Term = { sign: 1 | -1; count: number; sides?: number }

const tidy = (text: string) => text.toLowerCase().replace(/[−–]/g, '-').replaceAll('%', '100')

/** It is meant as dice, though it may be wrong. */
export const looksLikeDice = (text: string): boolean => /^\s*\d*d[\d%][\dd%+\-−–*x×/.\s]*$/i.test(text)

export function readDice(text: string): Term[] {
  const written = `“${text.trim().slice(0, 40)}”`
  const terms = tidy(text)
    .trim()
    .split(/(?=[+-])/)
    .map((part): Term => {
      const [, sign, count, sides] =
        /^([+-]?)\s*(?=[\dd])(\d*)(?:d(\d+))?\s*$/.exec(part) ??
        refuse('bad-input', `${written} is not dice. Write them as 2d6+1, with + and − only.`)
      return {
        sign: sign === '-' ? -1 : 1,
        count: Number(count || 1),
        ...(sides && { sides: Number(sides) }),
      }
    })
  const rolled = terms.filter(({ sides }) => sides !== undefined)
  if (rolled.some(({ sides }) => sides! < 2 || sides! > DICE_LIMITS.sides))
    refuse('bad-input', `In ${written}, a die must have 2 to ${DICE_LIMITS.sides} sides.`)
  if (rolled.some(({ count }) => !count) || sum(rolled.map(({ count }) => count)) > DICE_LIMITS.dice)
    refuse('bad-input', `${written} must roll 1 to ${DICE_LIMITS.dice} dice.`)
  if (terms.some(({ count }) => count > DICE_LIMITS.number))
    refuse('bad-input', `In ${written}, a number must be at most ${DICE_LIMITS.number}.`)
  return terms
}

export function* rollDice(text: string, label: string): Rolling<number> {
  let total = 0
  for (const { sign, count, sides } of readDice(text))
    total += sign * (sides ? yield* dice(count, sides, label) : count)
  return total
}

export const mostOf = (text: string): number =>
  sum(readDice(text).map(({ sign, count, sides = 1 }) => (sign > 0 ? count * sides : -count)))
