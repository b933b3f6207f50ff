// Who the character is: its words, its race and its scores.
import { capitalised, idFromName } from '../../core/text'
import type { Character } from '../../model/character'
import { changing, PICK, REMOVAL, type Command } from '../../model/command'
import { spokenIn, spokenInWords, type Spoken } from '../../model/languages'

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

/** Only what goes beyond the free level is stored, so that a change of race leaves nothing behind. */
export const setLanguage =
  (spoken: Spoken): Command =>
  ({ character, sheet }) => {
    const isIt = ({ name }: Spoken) => idFromName(name) === idFromName(spoken.name)
    const { free = 0 } = sheet.languages?.rows.find(isIt) ?? {}
    const all = character.languages ?? []
    const place = all.findIndex((words) => isIt(spokenIn(words)))
    const others = all.filter((words) => !isIt(spokenIn(words)))
    const kept = spoken.level > free || (spoken.level && spoken.literate) ? [spokenInWords(spoken)] : []
    const languages = others.toSpliced(place < 0 ? others.length : place, 0, ...kept)
    return changing(
      character,
      `Change ${spoken.name}`,
      { languages: languages.length ? languages : undefined },
      PICK,
    )
  }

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
    changing(
      character,
      'Change heroic path',
      { heroicPath: heroicPath || undefined },
      character.draft ? PICK : {},
    )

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
