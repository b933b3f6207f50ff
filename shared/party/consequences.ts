// What a roll does to the party: its time, its finds, its trail.
// Players see the clock and the packs, so neither may show how a secret roll went.
import { trackingPace } from '../games/adnd2e/procedures/tracking'
import { plural } from '../core/text'
import { sentences } from './change'
import { duration, HOUR } from '../model/party/clock'
import { has, type Company } from './company'
import { journeyOf, patched, withJourney, withMember, withSecrets, withTrail } from './journey'
import { CRAFTS, ONCE_A_DAY } from './limits'
import { MARCH_MINUTES, paceOf } from './pace'
import type { PartyRoll } from './roll'
import type { Attempt, Party, Trail } from '../model/party/party'
import { afterMiles, afterMinutes, marchLeft, milesIn } from './time'
import { followsAMile, ownTrail, TRAIL_PROCEDURES, trackersOf, trailAfter, trailReport } from './trails'

export const SEARCH_MINUTES = HOUR
export const HUNT_MINUTES = 2 * HOUR

/** Rations from one kill. */
export const gameYield = ({ present }: Company): number =>
  present.some((each) => has(each, 'animal-rending')) ? 6 : 4

const D20_TRACKING_PACE: Record<string, number> = { half: 1 / 2, normal: 1, double: 2 }

/** The time that the attempt takes, which never depends on whether it succeeds. */
function minutesOf({ procedure, with: inputs, result: { facts } }: PartyRoll, trail?: Trail): number {
  // The hour before a retry would show that a secret roll had failed.
  if (trail?.secretRoll) return 0
  switch (procedure) {
    case 'camouflage.conceal':
    case 'fire-building.light':
    case 'fungi-recognition.identify':
      return Number(facts.minutes)
    case 'foraging.search':
    case 'set-snares.set':
    case 'water-finding.search':
      return Number(facts.hours) * HOUR
    case 'heart-feast.eat':
      return 10
    case 'survival.provision':
      return SEARCH_MINUTES
    case 'hunting.stalk':
      return HUNT_MINUTES
    case 'tracking.follow':
      return inputs.secondTry ? HOUR : 0
    case 'd20.track':
      return trail?.state !== 'retry' ? 0 : inputs.indoors ? 10 : HOUR
    default:
      return 0
  }
}

type Gains = Pick<Attempt, 'food' | 'water' | 'pace' | 'figure' | 'others'>

/** What the party remembers of the result. Null for a roll that leaves nothing behind. */
function gainsOf(company: Company, { procedure, with: inputs, result }: PartyRoll): Gains | null {
  const { success, facts, target } = result
  switch (procedure) {
    case 'survival.provision':
      return success ? { [inputs.seek === 'water' ? 'water' : 'food']: Number(facts.sustains) } : {}
    case 'hunting.stalk':
      return success ? { food: gameYield(company) } : {}
    case 'water-finding.search':
      return { figure: Number(facts.waterDays) }
    case 'd20.get-along':
    case 'midnight.forage':
      return { food: Number(facts.fed), water: Number(facts.fed) }
    case 'd20.weather':
      if (!success) return {}
      return {
        figure: Number(facts.saveBonus),
        others: Number(facts.others),
        ...(!inputs.stationary && { pace: 1 / 2 }),
      }
    case 'navigation.plot':
    case 'spelunking.navigate':
      return { figure: Number(facts.lostChance) }
    case 'tracking.follow':
      return success && target ? { pace: trackingPace(target.value).share } : {}
    case 'd20.track':
      return success ? { pace: D20_TRACKING_PACE[String(inputs.speed ?? 'half')] } : {}
    case 'heart-feast.eat':
    case 'travel.keep-course':
    case 'd20.choose-direction':
      return {}
    default:
      return ONCE_A_DAY.flat().includes(procedure) ? {} : null
  }
}

function remembered(party: Party, roll: PartyRoll, gains: Gains | null): Party {
  if (!gains) return party
  const { day, clock, attempts } = journeyOf(party)
  const { entryId, characterId, procedure } = roll
  const made: Attempt = { entryId, characterId, procedure, day, clock }
  const whole = { ...made, success: roll.result.success === true, ...gains }
  if (!roll.secret) return withJourney(party, { attempts: [...attempts, whole] })
  const hidden = withSecrets(party, { attempts: [...(party.secrets?.attempts ?? []), whole] })
  return withJourney(hidden, { attempts: [...attempts, made] })
}

/** Miles that the roll itself covers, and the minutes that they take on top of the roll's own. */
function groundCovered(company: Company, roll: PartyRoll, trail?: Trail) {
  const { procedure, result, secret } = roll
  // An hour's search for water goes on at half pace.
  if (procedure === 'water-finding.search')
    return { miles: milesIn(company, Math.min(HOUR, marchLeft(company)) / 2), minutes: 0 }
  const pace = paceOf(company).miles.value
  if (procedure === 'd20.track' && !secret && result.success && trail && followsAMile(trail) && pace > 0)
    return { miles: 1, minutes: Math.round(MARCH_MINUTES.d20 / pace) }
  return { miles: 0, minutes: 0 }
}

function withGmFacts(company: Company, roll: PartyRoll, trail?: Trail): { party: Party; gmText: string } {
  const { party } = company
  const { procedure, result } = roll
  if (trail) {
    const after = trailAfter(
      trail,
      roll,
      trackersOf(company, trail).map(({ id }) => id),
    )
    const secretRoll = roll.secret ? roll.entryId : undefined
    return { party: withTrail(party, patched(after, { secretRoll })), gmText: trailReport(company, after) }
  }
  if (procedure === 'midnight.counter-track') {
    const counterTracking = Number(result.facts.trackingDcBonus)
    const surface = roll.with.surface as Trail['surface']
    const left = ownTrail(company, roll.entryId)
    const hidden = patched(left, { hidden: true, counterTracking, surface: surface ?? left.surface })
    return { party: withTrail(party, hidden), gmText: 'The trail awaits the pursuers’ roll.' }
  }
  if (procedure === 'midnight.evade' && !result.success)
    return { party: withSecrets(party, { noticed: true }), gmText: '' }
  const guides =
    procedure === 'd20.avoid-hazard'
      ? roll.guiding
      : ['travel.keep-course', 'd20.choose-direction'].includes(procedure)
  if (!guides) return { party, gmText: '' }
  const gmText = result.success ? '' : 'The party is lost: today’s miles will lead nowhere.'
  return { party: withSecrets(party, { lost: !result.success || undefined }), gmText }
}

function findsInWords({ food, water }: Gains, secret: boolean): string | false {
  const finds = [food && `${food} food`, water && `${water} water`].filter(Boolean).join(' and ')
  return finds !== '' && `Adds ${finds}${secret ? ' if it is revealed today' : ''}.`
}

function withoutItsTime(company: Company, roll: PartyRoll) {
  const { procedure, characterId, result } = roll
  const trail = TRAIL_PROCEDURES.includes(procedure)
    ? company.party.trails?.find(({ id }) => id === roll.trailId)
    : undefined
  const gains = gainsOf(company, roll)
  const noted = withGmFacts({ ...company, party: remembered(company.party, roll, gains) }, roll, trail)
  const covered = groundCovered({ ...company, party: noted.party }, roll, trail)
  const craftingDays = CRAFTS.includes(procedure)
    ? Number(result.facts.days ?? Number(result.facts.weeks) * 7)
    : 0
  const party = craftingDays ? withMember(noted.party, characterId, { craftingDays }) : noted.party
  const minutes = minutesOf(roll, trail) + covered.minutes
  const text = sentences(
    gains && findsInWords(gains, roll.secret),
    minutes > 0 && `The clock moves on ${duration(minutes)}.`,
    covered.miles > 0 && `${plural(covered.miles, 'mile')} covered.`,
  )
  return { party, text, gmText: noted.gmText, minutes, miles: covered.miles }
}

/** Rolls made together share their time: the clock moves on by the longest. */
export function consequencesOf(company: Company, rolls: readonly PartyRoll[]) {
  let { party } = company
  const each = rolls.map((roll) => {
    const done = withoutItsTime({ ...company, party }, roll)
    party = done.party
    return done
  })
  const most = (amounts: number[]) => Math.max(0, ...amounts)
  party = afterMiles({ ...company, party }, most(each.map(({ miles }) => miles)))
  party = afterMinutes(party, most(each.map(({ minutes }) => minutes)))
  return { party, notes: each.map(({ text, gmText }) => ({ text, gmText })) }
}
