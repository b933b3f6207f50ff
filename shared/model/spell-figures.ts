// A spell's range, duration, area, save and effect, worked out for one caster.
import { withoutUndefined } from '../core/plain-data'
import { plural } from '../core/text'
import type { SpellDefinition } from './definitions/common'
import { endingInWords, usualEnding, type Duration } from './ongoing'
import { atLevel } from './per-level'

export interface SpellFigures {
  range: string
  duration: string
  area: string
  save: string
  effect: string
}

const NAMED_RANGES = new Map([
  ['close', '25 ft + 5 ft/2 levels'],
  ['medium', '100 ft + 10 ft/level'],
  ['long', '400 ft + 40 ft/level'],
])

/** The spell as a caster from this list has it: a 2e priest's Light is not the wizard's. */
export function asCastFrom<S extends SpellDefinition>(spell: S, list: string | undefined): S {
  const own = list && spell.onList && Object.hasOwn(spell.onList, list) && spell.onList[list]
  if (!own) return spell
  // The two ways to give a duration go together.
  const timed = (own.lasts ?? own.duration) && { lasts: own.lasts, duration: own.duration }
  return withoutUndefined({ ...spell, ...own, ...timed })
}

function generalDuration({ unit, amount, perLevel }: Duration): string {
  const parts = [amount && plural(amount, unit), perLevel && `${plural(perLevel, unit)}/level`]
  return parts.filter(Boolean).join(' + ')
}

function durationAt(duration: Duration, level: number, roundSeconds: number): string {
  const ending = usualEnding({ duration }, level, roundSeconds)
  return duration.unit === 'round'
    ? plural(ending.secondsLeft! / roundSeconds, 'round')
    : endingInWords(ending, roundSeconds)
}

/** Each is empty where the spell has none. With no caster level, they are in their general wording. */
export function spellFigures(
  { range = '', lasts = '', duration, area = '', save = '', effect = '' }: SpellDefinition,
  casterLevel: number | undefined,
  roundSeconds: number,
): SpellFigures {
  const named = NAMED_RANGES.get(range.trim().toLowerCase())
  if (!casterLevel)
    return {
      range: named ? `${range.trim()} (${named})` : range,
      duration: lasts || (duration ? generalDuration(duration) : ''),
      area,
      save,
      effect,
    }
  return {
    range: atLevel(named ?? range, casterLevel),
    duration:
      atLevel(lasts, casterLevel) || (duration ? durationAt(duration, casterLevel, roundSeconds) : ''),
    area: atLevel(area, casterLevel),
    save: atLevel(save, casterLevel),
    effect: atLevel(effect, casterLevel),
  }
}
