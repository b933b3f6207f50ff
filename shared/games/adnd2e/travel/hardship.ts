// Want, weather and forced marches. The core books have a rule for the last alone.
import { lookUp, type Bands } from '../../../core/bands'
import { check, die, type Rolling } from '../../../core/dice'
import { lineIfAny, plus, SOURCE, type Explained } from '../../../core/explained'
import { plural } from '../../../core/text'
import { figure, type FigureId } from '../../../model/figures'
import type { Company, Traveller } from '../../../model/party/company'
import type { Harm, Outdoors } from '../../../model/party/outdoors'
import type { Supply } from '../../../model/party/supplies'
import { inSituations } from '../../../model/situations'
import { has, ownSheet, rowsOf } from './traveller'

/** The Wilderness Survival Guide's days without food, by Strength and Constitution together. */
// prettier-ignore
const DAYS_WITHOUT_FOOD: Bands<number> = [[0, 4], [16, 5], [20, 6], [25, 7], [31, 8], [36, 10]]
const DAYS_WITHOUT_WATER = 3
const CHECKS_A_DAY = 2
const STORING_UP = { food: 'eating', water: 'drinking' }

function* damage({ rules }: Company, id: FigureId): Rolling<number> {
  const sides = figure(rules, id).value
  return sides > 1 ? yield* die(sides, 'Damage') : sides
}

export const grace: Outdoors['grace'] = (who, supply) => {
  const { strength, constitution } = ownSheet(who).abilities
  const days = supply === 'food' ? lookUp(DAYS_WITHOUT_FOOD, strength + constitution) : DAYS_WITHOUT_WATER
  return who.member.reserves?.includes(supply) ? 2 * days : days
}

const STAGES = [undefined, 'fatigued', 'exhausted'] as const

function* failing(company: Company, who: Traveller, supply: Supply, count: number): Rolling<Harm> {
  const { abilityChecks, ongoing } = ownSheet(who)
  const { strength, constitution } = abilityChecks
  const target = inSituations(strength.value > constitution.value ? strength : constitution, ['hardship'])
  const began = Math.max(
    0,
    STAGES.findLastIndex((stage) => ongoing.some(({ id }) => id === stage)),
  )
  let stage = began
  for (let made = 0; made < count; made++) {
    if ((yield* check(target)).success) continue
    if (stage < STAGES.length - 1) stage++
    else
      return {
        points: yield* damage(company, supply === 'food' ? 'hungerDie' : 'thirstDie'),
        condition: 'exhausted',
      }
  }
  return { points: 0, condition: stage > began ? STAGES[stage] : undefined }
}

function* storingUp({ member }: Traveller, supply: Supply, target: Explained): Rolling<Harm> {
  const { success } = yield* check(target)
  return { points: 0, ...(success && { member: { reserves: [...(member.reserves ?? []), supply] } }) }
}

export const want: Outdoors['want'] = (company, who, supply, before, after) => {
  const [talent] = rowsOf(who, STORING_UP[supply])
  if (!before && talent?.target)
    return { detail: `${talent.name}, to last twice as long`, rolling: storingUp(who, supply, talent.target) }
  const dueBy = (days: number) => Math.max(0, Math.floor((days - grace(who, supply)) * CHECKS_A_DAY + 1e-6))
  const count = dueBy(after) - dueBy(before)
  if (count <= 0) return null
  return {
    detail: `${plural(count, 'check')} of Strength or Constitution`,
    rolling: failing(company, who, supply, count),
  }
}

export const exposure: Outdoors['exposure'] = (company, who, { kind, severe, clothed }) => {
  const penalty = figure(company.rules, 'severePenalty')
  const target = plus(
    inSituations(ownSheet(who).abilityChecks.health, ['hardship', `against ${kind}`]),
    severe && !clothed && lineIfAny(`Severe ${kind}`, -penalty.value, penalty.source),
  )
  function* rolling(): Rolling<Harm> {
    if ((yield* check(target)).success) return { points: 0 }
    return { points: yield* damage(company, 'exposureDie'), condition: 'fatigued' }
  }
  return { detail: 'A Health check', rolling: rolling() }
}

/** With Endurance, it takes two days of forced marching to tell as one does. */
const daysThatTell = (who: Traveller, days: number) => (has(who, 'endurance') ? Math.floor(days / 2) : days)

export const footsore: Outdoors['footsore'] = (who) => ({
  id: 'footsore',
  times: daysThatTell(who, who.member.forcedDays ?? 0),
})

export const forcedMarch: Outdoors['forcedMarch'] = (_company, who) => {
  const forcedDays = (who.member.forcedDays ?? 0) + 1
  const days = daysThatTell(who, forcedDays)
  const tells = days > daysThatTell(who, forcedDays - 1)
  const target = plus(
    inSituations(ownSheet(who).abilityChecks.constitution, ['hardship']),
    lineIfAny(`${plural(days, 'day')} of forced marching`, -days, SOURCE.handbook),
  )
  function* rolling(): Rolling<Harm> {
    const winded = tells && !(yield* check(target)).success
    return { points: 0, member: { forcedDays, ...(winded && { winded }) } }
  }
  return {
    detail: tells ? 'A Constitution check, and −1 to hit' : 'Endurance: no check today',
    rolling: rolling(),
  }
}
