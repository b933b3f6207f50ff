// How a character is just now, in the words that the sheet, the roster and the PDF all use.
import { capitalised, signed } from '../core/text'
import type { CharacterBase } from '../model/character-base'
import type { HitPoints, OngoingRow, SheetBase } from '../model/sheet'

/** "7 nonlethal", "5 temporary". */
export const woundsInWords = ({ temporary, nonlethal }: HitPoints): string[] =>
  [temporary > 0 && `${temporary} temporary`, nonlethal > 0 && `${nonlethal} nonlethal`].filter(
    (each) => each !== false,
  )

export interface Mark {
  text: string
  /** `bad` needs attention now, `warn` is a harm that can wait, and `good` is a help. */
  tone: 'bad' | 'warn' | 'good'
}

/** What follows from wounds: "Dying", "Strength −2". A state that is on the character as a condition is left to that. */
export function woundMarks(
  { abilityDamage = {} }: CharacterBase,
  { hitPoints: { state }, ongoing, spellcasting }: SheetBase,
): Mark[] {
  const scores = Object.entries(abilityDamage).filter(([, points]) => points > 0)
  return [
    ...(state && !ongoing.some(({ id }) => id === state)
      ? [{ text: capitalised(state), tone: 'bad' as const }]
      : []),
    ...scores.map(([ability, points]): Mark => ({
      text: `${capitalised(ability)} ${signed(-points)}`,
      tone: 'warn',
    })),
    ...spellcasting.flatMap(({ energy }): Mark[] =>
      energy?.damage ? [{ text: `Constitution ${signed(-energy.damage)} from spells`, tone: 'warn' }] : [],
    ),
  ]
}

export const ongoingMark = (
  { kind, id, name, ending, replacedBy }: OngoingRow,
  { hitPoints }: SheetBase,
): Mark => ({
  text: [name, replacedBy ? `replaced by ${replacedBy.toLowerCase()}` : ending].filter(Boolean).join(' · '),
  tone: kind !== 'condition' ? 'good' : id === hitPoints.state ? 'bad' : 'warn',
})

/** All of it, for a list that has no room for the wounds beside the hit points. */
export const marksOf = (character: CharacterBase, sheet: SheetBase): Mark[] => [
  ...woundMarks(character, sheet),
  ...sheet.ongoing.map((each) => ongoingMark(each, sheet)),
  ...woundsInWords(sheet.hitPoints).map((text): Mark => ({
    text,
    tone: text.endsWith('temporary') ? 'good' : 'warn',
  })),
]
