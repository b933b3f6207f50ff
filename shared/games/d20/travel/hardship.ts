// When a day's want, weather and marching call for the SRD's checks.
import { die, reach, type Rolling } from '../../../core/dice'
import { explained, line, lineIfAny, plus, SOURCE, type Explained } from '../../../core/explained'
import { plural, signed } from '../../../core/text'
import type { D20Character } from '../../../model/d20/character'
import { HOUR } from '../../../model/party/clock'
import type { Company, Traveller } from '../../../model/party/company'
import type { Harm, Outdoors } from '../../../model/party/outdoors'
import { inSituations } from '../../../model/situations'
import { basisOf } from '../basis'
import { bonusAgainst, enduring, type Hardship } from '../procedures/hardship'
import { shelterFor } from './survival'
import { ownSheet } from './traveller'

/** Of the march, and of the night's sleep. */
const HOURS_EXPOSED = 8
const DAYS_WITHOUT_FOOD = 3

const wornDown = (points: number): Harm => ({
  points,
  nonlethal: true,
  ...(points && { condition: 'fatigued' }),
})

function* checks(
  company: Company,
  who: Traveller,
  kind: Hardship,
  bonus: Explained,
  previous: number,
  count: number,
): Rolling<Harm> {
  const basis = basisOf(who.roller as D20Character, company.rules)
  return wornDown((yield* enduring(basis, kind, bonus, previous, count)).nonlethal)
}

export const grace: Outdoors['grace'] = (who, supply) =>
  supply === 'food' ? DAYS_WITHOUT_FOOD : 1 + ownSheet(who).abilities.constitution / 24

export const want: Outdoors['want'] = (company, who, supply, before, after) => {
  const [kind, aDay] = supply === 'food' ? (['hunger', 1] as const) : (['thirst', 24] as const)
  const dueBy = (days: number) => Math.max(0, Math.floor((days - grace(who, supply)) * aDay + 1e-6))
  const [previous, count] = [dueBy(before), dueBy(after) - dueBy(before)]
  if (count <= 0) return null
  return {
    detail: `${plural(count, 'Constitution check')} from DC ${10 + previous}`,
    rolling: checks(company, who, kind, bonusAgainst(who.roller, ownSheet(who), kind), previous, count),
  }
}

export const exposure: Outdoors['exposure'] = (
  company,
  who,
  { kind, severe, clothed, night, hours = HOURS_EXPOSED },
  exposed,
) => {
  const count = Math.min(hours, HOURS_EXPOSED) * (severe && !clothed ? 6 : 1)
  const sheltered = shelterFor(company, who, exposed)
  const shelter = sheltered && night ? 4 : sheltered
  const bonus = plus(
    bonusAgainst(who.roller, ownSheet(who), kind),
    lineIfAny('Sheltered from the weather', shelter, SOURCE.d20Survival),
  )
  return {
    detail: `${plural(count, 'save')} from DC 15${shelter ? `, ${signed(shelter)} for shelter` : ''}`,
    rolling: checks(company, who, kind, bonus, 0, count),
  }
}

function* pushingOn(who: Traveller, hours: number): Rolling<Harm> {
  const bonus = inSituations(ownSheet(who).abilityChecks.constitution, ['hardship'])
  let points = 0
  for (let hour = 1; hour <= hours; hour++) {
    const dc = explained(
      line('Forced march', 10, SOURCE.srd),
      line(plural(hour, 'extra hour'), 2 * hour, SOURCE.srd),
    )
    if (!(yield* reach(bonus, dc)).success) points += yield* die(6, 'Nonlethal damage')
  }
  return wornDown(points)
}

export const forcedMarch: Outdoors['forcedMarch'] = (_company, who, minutes) => {
  const hours = Math.ceil(minutes / HOUR)
  return { detail: `${plural(hours, 'Constitution check')} from DC 12`, rolling: pushingOn(who, hours) }
}
