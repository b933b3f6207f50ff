import { refuse } from '../../core/answer'
import { reach } from '../../core/dice'
import { line, SOURCE, type Explained, type MaybeLine } from '../../core/explained'
import { choice, number } from '../../core/inputs'
import { capitalised, plural } from '../../core/text'
import { figure } from '../../model/figures'
import type { HouseRules } from '../../model/house-rules'
import type { Surface } from '../../model/party/terms'
import { outcome, type Outcome, type Values } from '../../model/procedure'
import { settingOf } from '../../model/setting'
import { inSituations, situations, SITUATIONS } from '../../model/situations'
import { SURFACE_EXAMPLES, trailInputs, trailLines } from '../d20/procedures/trail-modifiers'
import {
  DC_RANGE,
  gmsDifficulty,
  paceReminder,
  helpers,
  NO_RETRY,
  procedure,
  survivalBonus,
  survivalTicks,
  type Roller,
  type Ticked,
} from '../d20/procedures/define'
import { fedBy } from '../d20/procedures/survival'
import { favouredIn, REGION_BONUS } from './regions'
import { MIDNIGHT_TABLES, midnightDc, type MidnightTable } from './tables'

const FAVORED_REGION = { value: 'favored-region', label: capitalised(SITUATIONS['favored-region']) } as const

/** A character of the setting has a tick for each of its race's regions, in place of the one for any race. */
const hasOwnRegions = ({ character }: Roller) => Boolean(settingOf(character))

const SHARED = {
  family: 'MIDNIGHT',
  setting: 'midnight',
  alsoFrom: ['survival'],
  fromSheet: (who: Roller) => ({
    situations: { options: [...survivalTicks(who), ...(hasOwnRegions(who) ? [] : [FAVORED_REGION])] },
  }),
}

const guideBonus = (attempt: Roller & Ticked, ...more: MaybeLine[]): Explained =>
  survivalBonus(
    attempt,
    attempt.input.situations.includes(FAVORED_REGION.value) && {
      ...line('Favoured region', 2, SOURCE.unconfirmed),
      ...(hasOwnRegions(attempt) && { type: REGION_BONUS }),
    },
    ...more,
  )

const rowOf = (label: string, table: MidnightTable, example: string) =>
  choice(label, Object.fromEntries(MIDNIGHT_TABLES[table].rows.map(({ id, name }) => [id, name])), {
    example,
  })

const ownDc = number('Or the GM’s own DC', DC_RANGE)

const needsDcOr = (input: string) => (given: Values) => {
  if (given.dc === undefined && given[input] === undefined) refuse('bad-input', `Give either ${input} or dc.`)
}

/** A DC that is given outright takes the place of the table's. */
const dcFrom = (
  table: MidnightTable,
  row: string | undefined,
  given: number | undefined,
  rules: HouseRules,
) => (given === undefined ? midnightDc(table, row!, rules) : gmsDifficulty(given))

function doubtAbout({ lines }: Explained): string | false {
  const { source } = lines[0]!
  if (source === SOURCE.standIn)
    return 'This DC is Trailmark’s guess, not the book’s. Copy Table 5–4 from MIDNIGHT into the house rules.'
  return (
    source === SOURCE.unconfirmed &&
    'This region’s DC has not been checked in the book. Look it up in MIDNIGHT, and set it in the house rules.'
  )
}

/** The doubt goes into the result too, since that is what a journal keeps. */
function labelled<O extends Outcome>({ lines }: Explained, result: O): O {
  const { source } = lines[0]!
  const doubt =
    source === SOURCE.standIn
      ? 'is Trailmark’s guess, not the book’s'
      : source === SOURCE.unconfirmed && 'has not been checked in the book'
  return doubt ? { ...result, summary: `${result.summary} The DC ${doubt}.` } : result
}

export const forage = procedure({
  ...SHARED,
  id: 'midnight.forage',
  name: 'Forage',
  rule: 'Food is scarce under the Shadow, so the region sets the DC. Success feeds the guide, and one more person for each 2 points over.',
  takeTen: true,
  inputs: { region: rowOf('Region', 'forage', 'central-plains'), dc: ownDc, situations, helpers },
  checkInputs: needsDcOr('region'),
  *resolve(attempt) {
    const { name, rules, input } = attempt
    const dc = dcFrom('forage', input.region, input.dc, rules)
    const atHome = input.region ? favouredIn(attempt.sheet, input.region) : []
    const roll = yield* reach(inSituations(guideBonus(attempt), atHome), dc)
    return labelled(dc, fedBy(name, roll, figure(rules, 'forageStep').value))
  },
  reminders(attempt) {
    const { rules, input } = attempt
    const { value, source } = figure(rules, 'forageStep')
    return [
      doubtAbout(dcFrom('forage', input.region, input.dc, rules)),
      `${source}: one more person is fed for each ${plural(value, 'point')} over the DC.`,
      paceReminder(attempt),
      NO_RETRY,
    ]
  },
})

const CHART_POINTS = 12

export const evade = procedure({
  ...SHARED,
  id: 'midnight.evade',
  name: 'Evade patrols',
  rule: 'The guide leads the party through patrolled country unseen. The cover sets the DC, and whatever would make the party harder to track adds to the bonus. One failure draws a patrol.',
  secret: true,
  inputs: {
    terrain: rowOf('Cover', 'evade', 'moderate'),
    dc: ownDc,
    checks: number('Checks in the journey', {
      default: 1,
      min: 1,
      max: 500,
      hint: 'One a day, one an hour, or as often as the GM likes.',
    }),
    ...trailInputs,
    creatures: { ...trailInputs.creatures, label: 'Creatures in the guide’s group' },
    situations,
    helpers,
  },
  checkInputs: needsDcOr('terrain'),
  *resolve(attempt) {
    const { name, rules, input } = attempt
    const bonus = guideBonus(attempt, ...trailLines(input))
    const dc = dcFrom('evade', input.terrain, input.dc, rules)
    let result = 0
    for (let passed = 0; passed < input.checks; passed++) {
      const which = input.checks > 1 ? `${passed + 1} of ${input.checks}` : ''
      const roll = yield* reach(bonus, dc, `Check ${which}`.trim())
      result = roll.result
      if (!roll.success)
        return labelled(
          dc,
          outcome(false, `A patrol notices ${name}’s party${which && `, at check ${which}`}.`, {
            result,
            noticed: true,
            checksPassed: passed,
          }),
        )
    }
    return labelled(
      dc,
      outcome(true, `${name} leads the party past the patrols unnoticed.`, {
        result,
        noticed: false,
        checksPassed: input.checks,
      }),
    )
  },
  reminders: ({ input, ...who }) => [
    doubtAbout(dcFrom('evade', input.terrain, input.dc, who.rules)),
    input.hidden && paceReminder(who),
    'A guarded bridge or a camp’s pickets are different: roll Hide against their Spot.',
    'A failed check cannot be tried again.',
  ],
  chart: ({ input }) => {
    const step = Math.ceil(input.checks / CHART_POINTS)
    const evenly = Array.from({ length: CHART_POINTS }, (_, index) => Math.min(500, (index + 1) * step))
    const values = [...new Set([...evenly, input.checks])].sort((a, b) => a - b)
    return { title: 'Chance of staying unnoticed, by the number of checks', input: 'checks', values }
  },
})

export const counterTrack = procedure({
  ...SHARED,
  id: 'midnight.counter-track',
  name: 'Counter-track',
  rule: 'The party hides its trail at half pace. The surface sets the DC, and each 2 points over it add 1 to the pursuers’ DC, in place of the usual +5.',
  secret: true,
  takeTen: true,
  inputs: { surface: rowOf('Ground', 'counterTrack', 'firm'), dc: ownDc, situations, helpers },
  checkInputs: needsDcOr('surface'),
  *resolve(attempt) {
    const { name, rules, input } = attempt
    const dc = dcFrom('counterTrack', input.surface, input.dc, rules)
    const { success, result, over } = yield* reach(guideBonus(attempt), dc)
    const trackingDcBonus = success ? Math.floor(over / 2) : 0
    const summary = trackingDcBonus
      ? `hides the trail: the DC to track the party rises by ${trackingDcBonus}`
      : `${success ? 'barely hides' : 'fails to hide'} the trail: the DC to track the party is unchanged`
    return labelled(dc, outcome(success, `${name} ${summary}.`, { result, trackingDcBonus }))
  },
  reminders: ({ input, ...who }) => [
    doubtAbout(dcFrom('counterTrack', input.surface, input.dc, who.rules)),
    input.surface !== undefined && SURFACE_EXAMPLES[input.surface as Surface],
    paceReminder(who),
    'The result stays on this trail for the pursuers’ roll, and cannot be tried again.',
  ],
})
