import { refuse } from '../../../core/answer'
import { reach } from '../../../core/dice'
import { explained, line, lineIfAny, SOURCE, type Explained } from '../../../core/explained'
import { choice, flag, number, type ValuesOf } from '../../../core/inputs'
import { nameFromId, numeral } from '../../../core/text'
import { SURFACES, type Surface } from '../../../model/party/terms'
import { outcome } from '../../../model/procedure'
import { situations } from '../../../model/situations'
import { trackingLimit } from '../perks'
import { helpers, procedure, survivalBonus, survivalTicks } from './define'
import { SURFACE_EXAMPLES, trailInputs, trailLines } from './trail-modifiers'

const SURFACE_DCS: Record<Surface, number> = { 'very-soft': 5, soft: 10, firm: 15, hard: 20 }
const SPEED_PENALTY = { half: 0, normal: -5, double: -20 }
const SWIFT_TRACKER_RELIEF = { half: 0, normal: 5, double: 10 }

const INPUTS = {
  surface: choice('Ground', SURFACES, { required: true, example: 'firm' }),
  ...trailInputs,
  counterTracking: number('Their counter-tracking adds', {
    max: 10_000,
    hint: 'MIDNIGHT: their guide’s result. It takes the place of the +5 for a hidden trail.',
  }),
  speed: choice('The tracker’s speed', ['half', 'normal', 'double'], { default: 'half' }),
  indoors: flag('Indoors'),
  situations,
  helpers,
}
type Tracks = ValuesOf<typeof INPUTS>

function trackingDc(input: Tracks): Explained {
  const { surface, counterTracking } = input
  return explained(
    line(`${nameFromId(surface)} ground`, SURFACE_DCS[surface], SOURCE.d20Survival),
    ...trailLines({ ...input, hidden: input.hidden && counterTracking === undefined }),
    counterTracking !== undefined && line('Counter-tracking', counterTracking, SOURCE.midnight),
  )
}

const speedLine = (speed: Tracks['speed']) =>
  lineIfAny(`At ${speed} speed`, SPEED_PENALTY[speed], SOURCE.d20Survival)

function* following(name: string, bonus: Explained, input: Tracks) {
  const dc = trackingDc(input)
  const { success, result } = yield* reach(bonus, dc)
  const retryMinutes = success ? null : input.indoors ? 10 : 60
  const summary = success
    ? `${name} has the trail, and can follow it for a mile at ${input.speed} speed.`
    : `${name} cannot make out the trail, with ${numeral(result)} against DC ${numeral(dc.value)}. Try again after ${input.indoors ? '10 minutes' : 'an hour'} of searching.`
  return outcome(success, summary, { result, retryMinutes })
}

export const track = procedure({
  id: 'd20.track',
  name: 'Track',
  family: 'Survival',
  rule: 'Find tracks, or follow them for a mile. The surface sets the DC and the trail’s age, the weather and the light change it. Going faster than half speed costs 5, or 20 at double speed.',
  takeTen: true,
  alsoFrom: ['survival'],
  inputs: INPUTS,
  fromSheet: (who) => ({ situations: { options: survivalTicks(who, 'tracks', 'favored-enemy') } }),
  *resolve(attempt) {
    const { name, basis, input } = attempt
    const { speed } = input
    const dc = trackingDc(input)
    const limit = trackingLimit(basis)
    if (limit !== null && dc.value > limit)
      refuse(
        'not-allowed',
        `By house rule, tracks past DC ${limit} take the Track feat. These are DC ${dc.value}.`,
      )
    const stride = speed === 'normal' && basis.grants.giverOf('overland-stride')
    const bonus = survivalBonus(
      attempt,
      speedLine(speed),
      stride
        ? line(stride.name, -SPEED_PENALTY.normal, stride.source)
        : basis.grants.giverOf('swift-tracker') &&
            lineIfAny('Swift tracker', SWIFT_TRACKER_RELIEF[speed], SOURCE.srd),
    )
    return yield* following(name, bonus, input)
  },
  *asStatBlock({ name, block, input, modifier }) {
    const skill = line('Survival', block.tracking ?? block.skills?.survival ?? 0, SOURCE.gm)
    return yield* following(name, explained(skill, speedLine(input.speed), modifier), input)
  },
  reminders: ({ input }) => [
    SURFACE_EXAMPLES[input.surface],
    'Roll once to find the tracks, then for each mile, and whenever they become hard to follow.',
  ],
})
