// What follows from being felled by wounds.
import { refuse } from '../core/answer'
import type { CharacterBase } from './character-base'
import { displayName } from './describe'
import type { LifeState, SheetBase } from './sheet'

/** A sheet, or a companion's row. */
type Standing = { hitPoints: { state: LifeState | null } }

const SENSELESS: (LifeState | null)[] = ['dying', 'stable', 'unconscious']

export const isDown = ({ hitPoints: { state } }: Standing): boolean =>
  state === 'dead' || SENSELESS.includes(state)

/** Why the character can do nothing, or null. */
export const downInWords = (name: string, sheet: Standing): string | null =>
  isDown(sheet)
    ? `${name} is ${sheet.hitPoints.state === 'stable' ? 'unconscious' : sheet.hitPoints.state}.`
    : null

export function refuseIfDown(character: CharacterBase, sheet: Standing): void {
  const words = downInWords(displayName(character), sheet)
  if (words) refuse('not-allowed', words)
}

/** One whom wounds have knocked out has the numbers of the condition, though it is not on the character. */
export const countingWounds =
  <C extends CharacterBase, R, S extends SheetBase>(sheetOf: (character: C, rules: R) => S) =>
  (character: C, rules: R): S => {
    const sheet = sheetOf(character, rules)
    if (!SENSELESS.includes(sheet.hitPoints.state)) return sheet
    const conditions = [...(character.conditions ?? []), { id: 'unconscious' }]
    const { hitPoints, ongoing, problems, waived } = sheet
    return { ...sheetOf({ ...character, conditions }, rules), hitPoints, ongoing, problems, waived }
  }
