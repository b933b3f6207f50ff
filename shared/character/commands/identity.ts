// Who the character is: its words, its race and its scores.
import { capitalised } from '../../core/text'
import type { Character } from '../../model/character'
import { changing, PICK, REMOVAL, type Command } from '../../model/command'

const TEXTS = {
  name: 'the name',
  player: 'the player',
  notes: 'the notes',
  gmNotes: 'the GM’s notes',
  age: 'the age',
  height: 'the height',
  weight: 'the weight',
  deity: 'the deity',
  looks: 'the looks',
}

export const setText =
  (field: keyof typeof TEXTS, text: string): Command =>
  ({ character }) =>
    changing(character, `Change ${TEXTS[field]}`, { [field]: text }, { field })

export const setLanguages =
  (languages: string[]): Command =>
  ({ character }) =>
    changing(character, 'Change the languages', { languages })

export const setPortrait =
  (portrait: string | undefined): Command =>
  ({ character }) =>
    changing(
      character,
      `${portrait ? 'Change' : 'Remove'} the portrait`,
      { portrait },
      portrait ? {} : REMOVAL,
    )

/** Stored scores are final, so they stay as they are. */
export const setRace =
  (race: string): Command =>
  ({ character }) =>
    changing(character, 'Change race', { race })

export const setHeroicPath =
  (heroicPath: string): Command =>
  ({ character }) =>
    changing(character, 'Change heroic path', { heroicPath: heroicPath || undefined }, character.draft ? PICK : {})

export const setAlignment =
  (alignment: string): Command =>
  ({ character }) =>
    changing(
      character,
      'Change alignment',
      { alignment: alignment || undefined },
      character.draft ? PICK : {},
    )

export const setScore =
  (score: string, value: number): Command =>
  ({ character }) => ({
    label: `Change ${capitalised(score)}`,
    character: { ...character, abilities: { ...character.abilities, [score]: value } } as Character,
    field: `score ${score}`,
  })
