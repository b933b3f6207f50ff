// Putting conditions and spells on a character, and using its features.
import { refuse } from '../../core/answer'
import { withFields } from '../../core/plain-data'
import { plural } from '../../core/text'
import { withAftermath } from '../../model/aftermath'
import type { Character } from '../../model/character'
import { changing, REMOVAL, withEntry, type Command, type Editing } from '../../model/command'
import { nameIn, type Content } from '../../model/definitions/content'
import { refuseIfDown } from '../../model/downed'
import { lackFor } from '../../model/feature-choices'
import {
  isSameOngoing,
  MOST_TIMES,
  ongoingOf,
  usualEnding,
  withOngoing,
  type Ending,
  type Ongoing,
} from '../../model/ongoing'
import type { FeatureRow, SheetBase } from '../../model/sheet'
import { changesNumbers } from '../../model/sheet-parts'
import { withWounds } from './health'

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
    const before =
      kind === 'condition' ? sheet.ongoing.find((each) => isSameOngoing(each, { kind, id })) : undefined
    // More of a condition that a rest leaves of a worse one brings the worse one on.
    const worse = before && [...content.condition.values()].find(({ easesTo }) => easesTo === id)
    const definition =
      worse ?? content[kind].get(id) ?? refuse('bad-input', `There is no ${kind} called ${id}.`)
    const at = level ?? sheet.level
    const usual = usualEnding({ untilRest: kind === 'feature', ...definition }, at, game.roundSeconds)
    const held = {
      kind,
      id: definition.id,
      ...(kind !== 'condition' && { level: at }),
      ...(before &&
        content.condition.get(id)!.stacks && { times: Math.min(MOST_TIMES, (before.times ?? 1) + 1) }),
      ...(ending ?? usual),
    }
    return { label: `Add ${definition.name}`, character: withOn(character, held, content) }
  }

export const takeOff =
  (held: Ongoing): Command =>
  ({ character, content }) => {
    const all = ongoingOf(character)
    const isIt = (each: Ongoing) => isSameOngoing(each, held)
    const times = all.find(isIt)?.times ?? 1
    return {
      label: `End ${nameIn(content, held.kind, held.id)}`,
      character: withOngoing(
        character,
        times > 1
          ? withEntry(all, isIt, { times: times > 2 ? times - 1 : undefined })
          : withAftermath(all, isIt, content),
      ),
    }
  }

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
    const others = (character.features ?? []).filter((each) => each.of || each.id !== id)
    return changing(character, `Add ${nameIn(content, 'feature', id)}`, { features: [...others, { id }] })
  }

export const dropFeature =
  (id: string): Command =>
  ({ character, content }) =>
    changing(
      character,
      `Remove ${nameIn(content, 'feature', id)}`,
      { features: character.features?.filter((each) => each.of || each.id !== id) },
      REMOVAL,
    )

const withSpent = (character: Character, id: string, spent: number): Character => ({
  ...character,
  usesSpent: withFields(character.usesSpent ?? {}, { [id]: spent || undefined }),
})

const rowOf = (sheet: SheetBase, id: string) =>
  sheet.features.find((each) => each.id === id) ??
  refuse('bad-input', 'That feature is no longer on the sheet.')

/** The character with the feature's bonuses in effect, or its spell's. */
function withInUse(now: Editing, { id, feature, spell }: FeatureRow, level: number): Character {
  const { content, game, rules } = now
  const { inUse, affects, rounds } = content.feature.get(feature)!
  if (spell && changesNumbers(content.spell.get(spell)!))
    return putOn('spell', spell, { level })(now).character
  if (!inUse?.length || affects === 'allies') return now.character
  const { character } = putOn('feature', feature, { level })(now)
  if (!rounds) return character
  const secondsLeft = rowOf(game.sheet(character, rules), id).rounds! * game.roundSeconds
  return putOn('feature', feature, { level, ending: { secondsLeft } })(now).character
}

/** The character with so many of the uses spent that this feature draws on, if they are counted. */
function afterPaying({ character, sheet, content }: Editing, row: FeatureRow, count: number): Character {
  refuseIfDown(character, sheet)
  // What a pick lacks is a problem of the sheet, which the GM can waive.
  const isPicked = character.features?.some(({ id }) => id === row.feature)
  const lack = !isPicked && lackFor(content.feature.get(row.feature)!, character, sheet, content)
  if (lack) refuse('not-allowed', `${row.name} needs ${lack}.`)
  const { id, name, uses, spent, weekly } = payerOf(row, sheet)
  if (!uses) return character
  if (spent >= uses.value)
    refuse('not-allowed', `${name} has no use left ${weekly ? 'this week' : 'until a rest'}.`)
  if (spent + count > uses.value) refuse('not-allowed', `${name} has only ${uses.value - spent} left.`)
  return withSpent(character, id, spent + count)
}

/** The row whose uses this one spends: its own, unless it draws on another's. */
export const payerOf = (row: FeatureRow, { features }: SheetBase): FeatureRow =>
  features.find(({ id }) => id === row.spends) ?? row

/** Spends a use, and puts in effect what the feature has for that. `points` are those of a pool or a stance. */
export const useFeature =
  (id: string, points = 1): Command =>
  (now) => {
    const row = rowOf(now.sheet, id)
    const { name, mostPoints, level } = row
    if (!Number.isInteger(points) || points < 1)
      refuse('bad-input', 'Spend a whole number of points, 1 or more.')
    if (mostPoints !== undefined && points > mostPoints)
      refuse('not-allowed', `${name} takes at most ${plural(mostPoints, 'point')} at this base attack.`)
    const character = afterPaying(now, row, mostPoints ? 1 : points)
    if (
      row.rounds &&
      now.sheet.ongoing.some((each) => isSameOngoing(each, { kind: 'feature', id: row.feature }))
    )
      refuse('not-allowed', `${name} is in effect already.`)
    return {
      label: `Use ${name}`,
      character: withInUse({ ...now, character }, row, mostPoints ? points : level),
    }
  }

/** The change heals as a night's rest does. */
export const takeShape =
  (id: string, shape: string): Command =>
  (now) => {
    const { sheet, game } = now
    const row = rowOf(sheet, id)
    const { name } =
      row.shapes?.find((each) => each.id === shape) ??
      refuse('not-allowed', `${row.name} cannot give that shape at level ${row.level}.`)
    const { character } = putOn('feature', row.feature, { level: row.level })({
      ...now,
      character: afterPaying(now, row, 1),
    })
    const all = ongoingOf(character).filter((each) => !each.shape)
    const shaped = withOngoing(character, all.with(-1, { ...all.at(-1)!, shape }))
    const { damage = 0 } = character.hitPoints ?? {}
    const healed = Math.min(damage, game.rest.healing(sheet))
    return {
      label: `${row.name}: ${name.toLowerCase()}`,
      character: healed ? withWounds(shaped, { damage: damage - healed }) : shaped,
      ...(healed && { told: `The change heals ${plural(healed, 'hit point')}.` }),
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
