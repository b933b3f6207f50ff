// Putting conditions and spells on a character, and using its features.
import { refuse } from '../../core/answer'
import { withFields } from '../../core/plain-data'
import type { Character } from '../../model/character'
import { changing, REMOVAL, withEntry, type Command } from '../../model/command'
import { nameIn, type Content } from '../../model/definitions/content'
import {
  isSameOngoing,
  ongoingOf,
  usualEnding,
  withOngoing,
  type Ending,
  type Ongoing,
} from '../../model/ongoing'
import type { SheetBase } from '../../model/sheet'

/** It takes the place of itself, so that it starts afresh, and of any milder condition. */
function withOn(character: Character, held: Ongoing, content: Content): Character {
  const milder = (held.kind === 'condition' && content.condition.get(held.id)?.replaces) || []
  const others = ongoingOf(character).filter(
    (each) => !isSameOngoing(each, held) && !(each.kind === 'condition' && milder.includes(each.id)),
  )
  return withOngoing(character, [...others, held])
}

/** With no `ending`, it lasts as long as it usually does, and a feature no longer than to the next rest.
 * With no `level`, the character is the caster. */
export const putOn =
  (kind: Ongoing['kind'], id: string, { level, ending }: { level?: number; ending?: Ending } = {}): Command =>
  ({ character, content, sheet, game }) => {
    const definition = content[kind].get(id) ?? refuse('bad-input', `There is no ${kind} called ${id}.`)
    const at = level ?? sheet.level
    const usual = usualEnding({ untilRest: kind === 'feature', ...definition }, at, game.roundSeconds)
    const held = {
      kind,
      id,
      ...(kind !== 'condition' && { level: at }),
      ...(ending ?? usual),
    }
    return { label: `Add ${definition.name}`, character: withOn(character, held, content) }
  }

export const takeOff =
  (held: Ongoing): Command =>
  ({ character, content }) => ({
    label: `End ${nameIn(content, held.kind, held.id)}`,
    character: withOngoing(
      character,
      ongoingOf(character).filter((each) => !isSameOngoing(each, held)),
    ),
  })

export const setEnding =
  (held: Ongoing, { secondsLeft, untilRest }: Ending): Command =>
  ({ character, content }) => ({
    label: `Change how long ${nameIn(content, held.kind, held.id)} lasts`,
    character: withOngoing(
      character,
      withEntry(ongoingOf(character), (each) => isSameOngoing(each, held), { secondsLeft, untilRest }),
    ),
    field: `ending ${held.kind} ${held.id}`,
  })

export const addFeature =
  (id: string): Command =>
  ({ character, content }) => {
    const others = (character.features ?? []).filter((each) => each.id !== id)
    return changing(character, `Add ${nameIn(content, 'feature', id)}`, { features: [...others, { id }] })
  }

export const dropFeature =
  (id: string): Command =>
  ({ character, content }) =>
    changing(
      character,
      `Remove ${nameIn(content, 'feature', id)}`,
      { features: character.features?.filter((each) => each.id !== id) },
      REMOVAL,
    )

const withSpent = (character: Character, id: string, spent: number): Character => ({
  ...character,
  usesSpent: withFields(character.usesSpent ?? {}, { [id]: spent || undefined }),
})

const rowOf = (sheet: SheetBase, id: string) =>
  sheet.features.find((each) => each.id === id) ??
  refuse('bad-input', 'That feature is no longer on the sheet.')

/** Spends a use, if they are counted, and puts the feature in effect, if it has bonuses for that. */
export const useFeature =
  (id: string): Command =>
  (now) => {
    const { name, uses, spent, level } = rowOf(now.sheet, id)
    if (uses && spent >= uses.value) refuse('not-allowed', `${name} has no use left until a rest.`)
    const character = uses ? withSpent(now.character, id, spent + 1) : now.character
    const lasts = now.content.feature.get(id)!.inUse?.length
    return {
      label: `Use ${name}`,
      character: lasts ? putOn('feature', id, { level })({ ...now, character }).character : character,
    }
  }

export const regainUse =
  (id: string): Command =>
  ({ character, sheet }) => {
    const { name, spent, uses } = rowOf(sheet, id)
    return {
      label: `Regain a use of ${name}`,
      character: withSpent(character, id, Math.max(0, Math.min(spent, uses?.value ?? 0) - 1)),
    }
  }
