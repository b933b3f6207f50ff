// What time and rest do to a character.
import { refuse } from '../../core/answer'
import { withFields } from '../../core/plain-data'
import { listed, plural } from '../../core/text'
import { withAftermath } from '../../model/aftermath'
import type { Character } from '../../model/character'
import type { Command, Editing } from '../../model/command'
import { nameIn, type Content } from '../../model/definitions/content'
import { displayName } from '../../model/describe'
import { endingInWords, isSameOngoing, ongoingOf, withOngoing, type Ongoing } from '../../model/ongoing'
import { withCompanionsRested } from './companions'
import type { SheetBase } from '../../model/sheet'
import { withSpellsReady } from '../../model/spells/stored'
import { withAbilityDamage, withBleedingStopped, withWounds } from './health'

const REST_HOURS = 8

/** Counts down all that is on the character, and gives the names of what ends. A rest also ends what waits for one. */
export function afterTime<C extends Character>(
  character: C,
  content: Content,
  seconds: number,
  { rested = false } = {},
) {
  const all = ongoingOf(character)
  const isOver = ({ secondsLeft, untilRest }: Ongoing) =>
    secondsLeft ? secondsLeft <= seconds : rested && untilRest
  const over = all.filter(isOver)
  if (!over.length && (seconds <= 0 || !all.some(({ secondsLeft }) => secondsLeft)))
    return { character, ended: [] }

  // A rest outlasts what a feature leaves behind.
  const going = (
    rested ? all.filter((each) => !isOver(each)) : withAftermath(all, isOver, content, { ranOut: true })
  )
    .filter((each) => !isOver(each))
    .map((each) => (each.secondsLeft ? { ...each, secondsLeft: each.secondsLeft - seconds } : each))
  const milder = over.flatMap(({ kind, id, untilRest }): Ongoing[] => {
    const next = kind === 'condition' && untilRest && content.condition.get(id)?.easesTo
    return next && !going.some((each) => isSameOngoing(each, { kind, id: next }))
      ? [{ kind, id: next, untilRest: true }]
      : []
  })
  return {
    character: withOngoing(character, [...going, ...milder]),
    ended: over.map(({ kind, id }) => nameIn(content, kind, id)),
  }
}

export const endedInWords = (ended: string[]) =>
  ended.length ? `${listed(ended)} ${ended.length > 1 ? 'end' : 'ends'}.` : ''

/** Nonlethal damage goes by a point an hour for each level. */
const withBruisesFaded = (
  character: Character,
  { level, hitPoints: { nonlethal } }: SheetBase,
  hours: number,
) =>
  nonlethal && hours
    ? withWounds(character, { nonlethal: Math.max(0, nonlethal - hours * level) || undefined })
    : character

export const passTime =
  (seconds: number): Command =>
  ({ character, sheet, content, game }) => {
    const after = afterTime(withBruisesFaded(character, sheet, Math.floor(seconds / 3600)), content, seconds)
    const span = endingInWords({ secondsLeft: seconds }, game.roundSeconds)
    return { label: `Let ${span} pass`, character: after.character, told: endedInWords(after.ended) }
  }

const WEARINESS = ['fatigued', 'exhausted']

interface Resting {
  healing: number
  /** The time that passes with it. A party's clock counts its own. */
  seconds: number
  /** The hardship goes on, so its nonlethal damage and its weariness stay. */
  unrelieved?: boolean
}

/** For one who is neither dead nor dying. */
export function afterRest(
  { character, sheet, content, rules }: Editing,
  { healing, seconds, unrelieved }: Resting,
) {
  const { damage = 0 } = character.hitPoints ?? {}
  const healed = Math.min(damage, healing)
  const animals = withCompanionsRested(character, sheet)
  const weary = ongoingOf(character).filter(({ id }) => unrelieved && WEARINESS.includes(id))
  const rested = afterTime(animals.character, content, seconds, { rested: true })
  const woken = weary.length
    ? withOngoing(rested.character, [
        ...ongoingOf(rested.character).filter(({ id }) => !WEARINESS.includes(id)),
        ...weary,
      ])
    : rested.character
  const mended = character.hitPoints
    ? withWounds(withBruisesFaded(woken, sheet, unrelieved ? 0 : REST_HOURS), {
        damage: damage - healed,
        temporary: undefined,
      })
    : woken
  const scores = Object.entries(character.abilityDamage ?? {}).map(([ability, points]) => [
    ability,
    points - 1,
  ])
  const weekly = sheet.features.filter(({ weekly, spent }) => weekly && spent)
  const next = withSpellsReady(
    withFields(withAbilityDamage(mended, Object.fromEntries(scores)), {
      usesSpent: weekly.length ? Object.fromEntries(weekly.map(({ id, spent }) => [id, spent])) : undefined,
    }),
  )
  return {
    character: sheet.hitPoints.state === 'stable' ? withBleedingStopped(next, rules) : next,
    healed,
    told: [...animals.told, endedInWords(rested.ended)],
  }
}

/** A night's sleep: wounds mend, and spells and uses return. */
export const rest = (): Command => (now) => {
  const { sheet, game } = now
  const name = displayName(now.character)
  const { state } = sheet.hitPoints
  if (state === 'dead') refuse('not-allowed', `${name} is dead, and no rest mends that.`)
  if (state === 'dying')
    refuse('not-allowed', `${name} is dying. Heal the wound, or add the condition Stable.`)
  const { character, healed, told } = afterRest(now, {
    healing: game.rest.healing(sheet),
    seconds: REST_HOURS * 3600,
  })
  const words = `${name} rests for ${REST_HOURS} hours${healed ? `, and heals ${plural(healed, 'hit point')}` : ''}.`
  return { label: 'Rest', character, told: [words, ...told].join(' ').trim() }
}
