// What makes a trail easy or hard to see. Tracking adds it to the DC; evading patrols adds it to the bonus.
import { line, lineIfAny, SOURCE, type MaybeLine } from '../../../core/explained'
import { choice, choices, flag, number, type ValuesOf } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { Surface } from '../../../model/party/terms'
import { SIZES, type Size } from '../../../model/size'

// prettier-ignore
const SIZE_MODIFIERS: Record<Size, number> = {
  fine: 8, diminutive: 4, tiny: 2, small: 1, medium: 0, large: -1, huge: -2, gargantuan: -4, colossal: -8,
}

export const SURFACE_EXAMPLES: Record<Surface, string> = {
  'very-soft': 'Very soft ground keeps deep, clear prints: new snow, wet mud, thick dust.',
  soft: 'Soft ground gives underfoot, and keeps many shallow prints.',
  firm: 'Firm ground keeps the odd print or snapped twig: fields, woods, thick rugs, dirty floors.',
  hard: 'Hard ground keeps only scuffs and turned pebbles: bare rock, floors, most streambeds.',
}

const VISIBILITY = { dark: 'Overcast or moonless night', moonlight: 'Moonlight', fog: 'Fog, rain or snow' }
const VISIBILITY_MODIFIERS = { dark: 6, moonlight: 3, fog: 3 }
const MOST_HOURS = 100_000

export const trailInputs = {
  creatures: number('Creatures in the group', { default: 1, min: 1, max: 100_000 }),
  size: choice('Size of the largest', SIZES, { default: 'medium' }),
  hours: number('Age of the trail', { default: 0, max: MOST_HOURS, unit: 'hours', fractions: true }),
  rainHours: number('Rain since it was made', {
    default: 0,
    max: MOST_HOURS,
    unit: 'hours',
    fractions: true,
  }),
  freshSnow: flag('Fresh snow covers it'),
  visibility: choices('Poor visibility', VISIBILITY, { hint: 'Only the worst counts.' }),
  hidden: flag('The group hides its trail, at half speed'),
}

export function trailLines(input: ValuesOf<typeof trailInputs>): MaybeLine[] {
  const { creatures, size, hours, rainHours } = input
  const [worst] = input.visibility.toSorted((a, b) => VISIBILITY_MODIFIERS[b] - VISIBILITY_MODIFIERS[a])
  return [
    lineIfAny(plural(creatures, 'creature'), -Math.floor(creatures / 3), SOURCE.d20Survival),
    lineIfAny(`The largest is ${size}`, SIZE_MODIFIERS[size], SOURCE.d20Survival),
    lineIfAny(`${plural(hours, 'hour')} old`, Math.floor(hours / 24), SOURCE.d20Survival),
    lineIfAny(`${plural(rainHours, 'hour')} of rain`, Math.floor(rainHours), SOURCE.d20Survival),
    input.freshSnow && line('Fresh snow', 10, SOURCE.d20Survival),
    worst && line(VISIBILITY[worst], VISIBILITY_MODIFIERS[worst], SOURCE.d20Survival),
    input.hidden && line('Trail hidden', 5, SOURCE.d20Survival),
  ]
}
