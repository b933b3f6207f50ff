// Figures that grow with level, written much as the books do. All other words are left as they are.
//
//   2 gallons/level                                  1d6/level (max 10d6)
//   10 yards + 5 yards/level                         1d8 + 1/level (max +5)
//   1 missile + 1/2 levels after 1 (max 5)           2d6 rounds + 2 rounds/level
//
// A most with a plus limits what is added, and one without limits the sum.
import { thousands } from '../core/text'

const quantity = (name: string) =>
  String.raw`(?<${name}>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?<${name}Die>d\d+)?(?<${name}Unit>%|(?: [a-z]+\.?){0,2})`

const GROWING = new RegExp(
  String.raw`(?<![\w.,])(?:${quantity('base')} ?\+ ?)?${quantity('rate')}/(?:(?<every>[1-9]\d*) )?levels?\b` +
    String.raw`(?: after (?<after>\d+))?(?: \(max\.? (?<added>\+)?(?<most>\d[\d,]*)[^()]*\))?`,
  'gi',
)

const SPELT_OUT: Record<string, string> = { yd: 'yard', rd: 'round', hr: 'hour', min: 'minute' }
const UNCOUNTED = /^%?$|\b(ft|feet|lb|hp|hd|gp|xp|mph|damage)$/i

/** " yds." and " yards" are both " yard". */
function singular(unit = ''): string {
  const one = unit
    .replaceAll('.', '')
    .replace(/ies$/, 'y')
    .replace(/(ch|sh)es$/, '$1')
    .replace(/([^s])s$/, '$1')
  return one.replace(/\b(yd|rd|hr|min)$/, (short) => SPELT_OUT[short]!)
}

function counted(count: number, unit: string): string {
  const many = `${unit.replace(/([^aeiou])y$/, '$1ie').replace(/(ch|sh)$/, '$1e')}s`
  return thousands(count) + (count === 1 || UNCOUNTED.test(unit) ? unit : many)
}

const numberIn = (digits: string | undefined, otherwise: number) =>
  digits ? Number(digits.replaceAll(',', '')) : otherwise

function workedOut(parts: Record<string, string | undefined>, level: number): string {
  const { base, baseDie = '', baseUnit = '', rate, rateDie = '', rateUnit = '' } = parts
  const unit = singular(rateUnit || baseUnit)
  const steps = Math.floor(Math.max(0, level - numberIn(parts.after, 0)) / numberIn(parts.every, 1))
  const alike = baseDie === rateDie && (!baseUnit || singular(baseUnit) === unit)
  const start = alike ? numberIn(base, 0) : 0
  const most = numberIn(parts.most, Infinity) + (parts.added ? start : 0)
  // With nothing to add to, even the lowest caster has one step.
  const sum = Math.min(most, start + numberIn(rate, 0) * (base ? steps : Math.max(1, steps)))
  const grown = rateDie ? `${sum}${rateDie}${rateUnit || baseUnit}` : counted(sum, unit)
  if (!base || alike) return grown
  if (!sum) return base + baseDie + baseUnit
  const sameUnit = !baseUnit || singular(baseUnit) === unit
  return sameUnit && baseDie && !rateDie
    ? `${base}${baseDie}+${sum}${counted(2, unit).slice(1)}`
    : `${base}${baseDie}${baseUnit} + ${grown}`
}

/** The text with each growing figure worked out: "1d8 + 1/level (max +5)" is "1d8+3" at level 3. */
export const atLevel = (text: string, level: number): string =>
  text.replace(GROWING, (...found) => workedOut(found.at(-1), level))
