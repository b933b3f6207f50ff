// What a roll does to the party: its time, its finds, its trail.
import { withFields, withoutUndefined } from '../../core/plain-data'
import { listed, plural } from '../../core/text'
import type { Entry, RecordedCheck } from '../../model/journal'
import { duration } from '../../model/party/clock'
import { withParty, type Company } from '../../model/party/company'
import {
  journeyOf,
  secretDeeds,
  trueDeeds,
  withJourney,
  withMember,
  withSecrets,
} from '../../model/party/journey'
import type { Gains, JourneyRule, Made, Scene } from '../../model/party/journey-rule'
import type { Deed, Party } from '../../model/party/party'
import { amountOf, SUPPLIES } from '../../model/party/supplies'
import { trackersOf, withTrail } from '../../model/party/trail'
import type { PartyCheck } from '../../model/party/travel'
import type { Facts, Values } from '../../model/procedure'
import { afterBlow } from '../encounters/fight'
import { between, sentences, type Note, type PartyEvent } from '../event'
import { paceOf } from '../journey/pace'
import { afterMiles, afterWork, marchLeft, milesIn } from '../journey/time'
import { leavesDeed, ruleOf } from '../rules'
import { ownTrail, searchOn, trailReport } from '../trails/trails'
import { ruledScene } from './circumstances'
import { buildsOnASecret, IF_REVEALED } from './secrets'

/** A finished roll, and what it was about. */
export interface PartyRoll extends Pick<PartyCheck, 'trailId' | 'guiding' | 'foeId'> {
  entry: Entry
}

export const madeOf = ({ with: input, success, facts, target }: RecordedCheck): Made<Values, Facts> => ({
  input,
  success,
  facts,
  target: target?.value ?? null,
})

/** Players know that a secret deed was done, and nothing of an unseen one. */
function remembered(party: Party, entry: Entry, gains: Gains & Pick<Deed, 'minutesOwed'>): Party {
  const { day, clock, deeds } = journeyOf(party)
  const done = {
    entryId: entry.id,
    characterId: entry.characterId!,
    procedure: entry.check!.procedure,
    day,
    clock,
  }
  const whole: Deed = { ...done, success: entry.check!.success, ...gains }
  if (!entry.secret) return withJourney(party, { attempts: [...deeds, whole] })
  const hidden = withSecrets(party, { attempts: [...secretDeeds(party), whole] })
  return entry.unseen ? hidden : withJourney(hidden, { attempts: [...deeds, done] })
}

/** What the roll changes that only the GM knows. `party` already remembers it. */
function withGmFacts(
  party: Party,
  rule: JourneyRule,
  scene: Scene,
  entry: Entry,
): { party: Party; gmText?: string } {
  const { company, who, trail } = scene
  const made = madeOf(entry.check!)
  if (trail && rule.trail) {
    const trackers = trackersOf(company, trail).map(({ id }) => id)
    const after = withFields(rule.trail.after(trail, made, { id: who.id, trackers }), {
      secretRoll: entry.secret ? entry.id : undefined,
      searchedUntil: entry.unseen ? searchOn(company, trail, rule, made.input).until : undefined,
    })
    return { party: withTrail(party, after), gmText: trailReport(company, after) }
  }
  if (rule.leaves) {
    const left = { ...ownTrail(company, entry.id), ...withoutUndefined(rule.leaves(made)) }
    return { party: withTrail(party, left), gmText: 'The trail awaits the pursuers’ roll.' }
  }
  if (!rule.risks) return { party }
  // One failure stands for the day, whatever is rolled after it.
  const { day } = journeyOf(party)
  const failed = trueDeeds(party).some(
    (deed) => deed.day === day && ruleOf(deed)?.risks === rule.risks && !deed.success,
  )
  const gmText =
    !made.success && rule.risks === 'lost' ? 'The party is lost: today’s miles will lead nowhere.' : undefined
  return { party: withSecrets(party, { [rule.risks]: failed || undefined }), gmText }
}

/** Miles that the roll itself covers, and the minutes that they take on top of the roll's own. */
function groundCovered(company: Company, { miles = 0, minutes = 0 }) {
  if (minutes) return { miles: milesIn(company, Math.min(minutes, marchLeft(company))), minutes: 0 }
  const pace = miles && paceOf(company).miles.value
  return pace
    ? { miles, minutes: Math.round((miles * company.travel.marchMinutes) / pace) }
    : { miles: 0, minutes: 0 }
}

function withoutItsTime(company: Company, { entry: rolled, ...about }: PartyRoll) {
  const intent = { ...about, characterId: rolled.characterId!, procedure: rolled.check!.procedure }
  const entry = buildsOnASecret(company, intent) ? { ...rolled, secret: true, unseen: true } : rolled
  if (about.foeId) return { ...afterBlow(company.party, about.foeId, rolled), minutes: 0, miles: 0 }
  const found = ruledScene(company, intent)
  if (!found) return { party: company.party, note: entry, minutes: 0, miles: 0 }

  const { rule, scene } = found
  const made = madeOf(entry.check!)
  const own = Math.max(
    rule.minutes?.(made) ?? 0,
    (scene.trail && rule.trail?.search?.(scene.trail, made.input)) ?? 0,
  )
  const minutesOwed = entry.unseen ? own : 0
  const gains = rule.gains?.(made, scene) ?? {}
  const knowing = leavesDeed(rule)
    ? remembered(company.party, entry, { ...gains, ...(minutesOwed && { minutesOwed }) })
    : company.party
  const { party, gmText } = withGmFacts(knowing, rule, scene, entry)
  const covered = groundCovered(
    withParty(company, party),
    rule.covers?.(made, scene, entry.secret === true) ?? {},
  )
  const craftingDays = rule.craftingDays?.(made)
  const minutes = own - minutesOwed + covered.minutes

  const finds = SUPPLIES.flatMap((supply) => (gains[supply] ? amountOf(supply, gains[supply]) : []))
  const text = sentences(
    entry.text,
    finds.length > 0 && `Adds ${listed(finds)}${entry.secret ? IF_REVEALED : ''}.`,
    minutesOwed > 0 && `Takes ${duration(minutesOwed)}${IF_REVEALED}.`,
    minutes > 0 && `The clock moves on ${duration(minutes)}.`,
    covered.miles > 0 && `${plural(covered.miles, 'mile')} covered.`,
  )
  return {
    party: craftingDays ? withMember(party, scene.who.id, { craftingDays }) : party,
    note: { ...entry, text, ...(gmText && { gmText }) },
    minutes,
    miles: covered.miles,
  }
}

/** Rolls made together share their time: the clock moves on by the longest. Their entries come first. */
export function withRolls(start: Company, rolls: readonly PartyRoll[]) {
  let company = start
  const each = rolls.map((roll) => {
    const done = withoutItsTime(company, roll)
    company = withParty(company, done.party)
    return done
  })
  const most = (key: 'miles' | 'minutes') => each.reduce((top, done) => Math.max(top, done[key]), 0)
  company = withParty(company, afterMiles(company, most('miles')))
  const later = afterWork(company, most('minutes'))
  const notes: Note[] = [...each.map(({ note }) => note), ...later.notes]
  return { ...later, notes }
}

export function afterRolls(start: Company, rolls: readonly PartyRoll[]): PartyEvent {
  const { company, notes, waiting } = withRolls(start, rolls)
  return between(start, company, [...notes, ...waiting])
}
