// What the party and its surroundings fill in at a check.
import { mountaineeringSlots } from '../games/adnd2e/perks'
import { checkOf } from '../checks/check'
import { answer, type Answer } from '../core/answer'
import type { Inputs } from '../core/inputs'
import type { Values } from '../model/procedure'
import type { CheckResult } from '../checks/run-procedure'
import { procedureById } from '../checks/procedures'
import { HOUR } from '../model/party/clock'
import { has, headCount, rowsOf, survivalFor, withJob, type Company, type Traveller } from './company'
import { attemptsToday, conditionsOf, isWet, journeyOf, trueAttempts, type Conditions } from './journey'
import { limitOn } from './limits'
import { terrainFactor } from './pace'
import type { Intent } from './roll'
import { LOST_CHANCES, TERRAINS } from './terrain'
import { GROUND, trackersOf, trailInputs } from './trails'

function visibilityIn(conditions: Conditions): string[] {
  const { light, weather } = conditions
  const moonHidden = light === 'moonlight' && weather === 'overcast'
  const night = light === 'darkness' || moonHidden ? ['dark'] : light === 'moonlight' ? ['moonlight'] : []
  return weather === 'fog' || isWet(conditions) ? [...night, 'fog'] : night
}

/** How well a tracker can see, under the names that both systems use. */
export const sightIn = (conditions: Conditions): Values => ({
  poorLight: conditions.light !== 'daylight',
  visibility: visibilityIn(conditions),
})

/** Those given the job go hunting. If nobody is, the whole party does. */
function nonproficientHunters(company: Company): number {
  const chosen = withJob(company, 'hunter')
  const untrained = (chosen.length ? chosen : company.present).filter((each) => !has(each, 'hunting')).length
  return untrained + (chosen.length ? 0 : headCount(company).hirelings)
}

/** A weather check shelters its guide, and then the others in the roster's order. */
function shelterOf({ party, present }: Company, who: Traveller): string {
  const bonuses = attemptsToday(party).map(({ procedure, characterId, figure = 0, others = 0 }) => {
    const place = present.filter(({ id }) => id !== characterId).indexOf(who)
    return procedure === 'd20.weather' && place < others ? figure : 0
  })
  return bonuses.includes(4) ? 'stationary' : bonuses.includes(2) ? 'moving' : 'none'
}

function inputsFor(company: Company, who: Traveller, { procedure, trailId }: Intent): Values {
  const { party, present } = company
  const conditions = conditionsOf(party)
  const { terrain, weather, light, surface } = conditions
  const { country, survival } = TERRAINS[terrain]
  const { people, creatures, largest } = headCount(company)
  const { clock, day } = journeyOf(party)
  const attempts = trueAttempts(party)
  const own = attempts.filter((each) => each.characterId === who.id && each.procedure === procedure)
  const ownToday = own.filter((each) => each.day === day)
  const underground = terrain === 'caves'
  const dark = light === 'darkness' || underground
  const compass = present.some(({ character }) => character.gear?.some(({ name }) => /compass/i.test(name)))

  switch (procedure) {
    case 'tracking.find':
    case 'tracking.follow':
    case 'tracking.identify':
    case 'trail-marking.backtrack':
    case 'd20.track': {
      const trail = party.trails?.find(({ id }) => id === trailId)
      const trackers = trackersOf(company, trail)
      return {
        surface,
        ground: GROUND[surface],
        ...sightIn(conditions),
        // The others lend their eyes to the most adept.
        trackers: trackers[0]?.id === who.id ? trackers.length : 1,
        ...(trail && trailInputs(party, trail)),
      }
    }
    case 'survival.provision':
    case 'survival.assess':
      return {
        terrain: survivalFor(who, terrain)?.specialty ?? survival[0],
        failedToday: ownToday.some(({ success }) => !success),
      }
    case 'water-finding.search':
      return { usedToday: ownToday.length > 0 }
    case 'heart-feast.eat': {
      const last = own.findLast(({ success }) => success)
      return { hoursSinceLast: last && Math.floor((clock - last.clock) / HOUR) }
    }
    case 'hunting.stalk':
      return { nonproficient: nonproficientHunters(company) }
    case 'climb':
      return {
        leaderSlots: Math.max(
          0,
          ...present.map((each) => mountaineeringSlots(rowsOf(each, 'mountaineering'))),
        ),
      }
    case 'camouflage.conceal':
    case 'set-snares.set':
      return { people }
    case 'fire-building.light':
      return { adverse: isWet(conditions) && !underground }
    case 'fungi-recognition.identify':
      return { careful: light === 'daylight' }
    case 'orienteering.travel':
      return { sky: !dark && (weather === 'clear' || weather === 'great-heat'), compass }
    case 'navigation.plot':
      return { atSea: terrain === 'open-sea', lostChance: LOST_CHANCES[country] }
    case 'spelunking.navigate':
      return { goodLight: light === 'daylight', lostChance: LOST_CHANCES[country] }
    case 'travel.keep-course': {
      const plotted = attempts.findLast(
        (each) => each.day === day && /^(navigation|spelunking)\./.test(each.procedure),
      )
      const sky = weather === 'snow' ? 'rain' : weather === 'great-heat' || underground ? 'clear' : weather
      return {
        country,
        weather: sky,
        dark: light === 'darkness',
        trail: conditions.route !== 'trackless',
        compass,
        lostChance: plotted?.figure ?? (underground ? LOST_CHANCES[country] : undefined),
      }
    }
    case 'd20.weather':
      return { stationary: conditions.camped }
    case 'd20.save':
      return isWet(conditions) || weather === 'great-heat' ? { shelter: shelterOf(company, who) } : {}
    case 'd20.trailblaze':
      return { people, pace: terrainFactor('d20', conditions).share }
    case 'midnight.forage':
      return { region: conditions.region }
    case 'midnight.evade': {
      const hidden = withJob(company, 'trail-hider').length > 0
      return { terrain: conditions.cover, creatures, size: largest, hidden, ...sightIn(conditions) }
    }
    case 'midnight.counter-track':
      return { surface }
    default:
      return {}
  }
}

/** Keeps the values that the procedure asks for, and brings its numbers within range. */
export function fitted(procedure: string, values: Values): Values {
  const inputs: Inputs = procedureById(procedure)?.inputs ?? {}
  const entries = Object.entries(inputs).flatMap(([name, field]) => {
    const value = values[name]
    if (value === undefined) return []
    return [[name, field.kind === 'number' ? Math.min(field.max, Math.max(field.min, Number(value))) : value]]
  })
  return Object.fromEntries(entries)
}

export interface Circumstances {
  inputs: Values
  /** The limit that forbids the roll, where no input of the procedure can say so. */
  refusal: string | null
}

export function circumstancesOf(company: Company, intent: Intent): Circumstances {
  const who = company.everyone.find(({ id }) => id === intent.characterId)
  if (!who) return { inputs: {}, refusal: null }
  return {
    inputs: fitted(intent.procedure, inputsFor(company, who, intent)),
    refusal: limitOn(company, who, intent),
  }
}

/** The check as the party would make it now. With no `more`, a preview. */
export function tryCheck(
  company: Company,
  who: Traveller,
  intent: Omit<Intent, 'characterId'> & { with?: Values },
  more?: (sides: number) => number | undefined,
): Answer<{ with: Values; result: CheckResult }> {
  const { inputs, refusal } = circumstancesOf(company, { ...intent, characterId: who.id })
  if (refusal) return { ok: false, error: { code: 'not-allowed', message: refusal } }
  const given = { ...inputs, ...intent.with }
  const request = {
    character: who.character,
    procedure: intent.procedure,
    with: given,
    houseRules: company.rules,
  }
  return answer(() => ({ with: given, result: checkOf(request, more) }))
}
