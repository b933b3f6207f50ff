// From the party as it stands to the figures that a forecast needs.
import { facesOf } from '../../core/dice'
import { hundredths } from '../../core/explained'
import { withFields } from '../../core/plain-data'
import { percent, plural } from '../../core/text'
import { guidesOf, withJob, withParty, type Company, type Traveller } from '../../model/party/company'
import { deedsToday, journeyOf, withJourney } from '../../model/party/journey'
import type { Supply } from '../../model/party/supplies'
import type { Preview, Spread } from '../../model/party/travel'
import type { Procedure } from '../../model/procedure'
import { inDaylight } from '../journey/evening'
import { paceOf } from '../journey/pace'
import { dailyNeed, foundToday } from '../journey/supplies'
import { marchLeft } from '../journey/time'
import { tryCheck } from '../rolls/circumstances'
import type { ForecastFigures } from './forecast'

function previewIn(company: Company): Preview {
  const chance: Preview['chance'] = (who, procedure, inputs) => {
    const tried = tryCheck(company, who, { procedure: procedure.id, with: inputs })
    return tried.ok ? tried.value.result.overallChance : null
  }
  return {
    chance,
    best(among, procedure) {
      const chances = among.flatMap((who) => chance(who, procedure) ?? [])
      return chances.length ? Math.max(...chances) : null
    },
    faces<I, F>(who: Traveller, procedure: Procedure<I, F>) {
      const facts = facesOf(20).flatMap((face) => {
        const tried = tryCheck(company, who, { procedure: procedure.id }, () => face)
        return tried.ok ? [tried.value.result.facts as F] : []
      })
      return facts.length ? facts : null
    },
  }
}

/** The chance that someone's job eases the way today, and by how much. */
function easingIn(company: Company, preview: Preview) {
  const { rules, jobs } = company.travel
  const rule = rules.find(({ eases }) => eases)
  const job = jobs(company).find(({ rolls }) =>
    rolls.some(({ procedure }) => procedure === rule?.procedure.id),
  )
  return {
    eases: rule?.eases,
    chance: (rule && job && preview.best(withJob(company, job.id), rule.procedure)) ?? 0,
  }
}

/** What is left of the company's day, with `minutes` of it to march in. */
function dayIn(company: Company, minutes: number) {
  const { party, travel } = company
  const preview = previewIn(company)
  const searches = travel.searches(company, preview)
  const share = Math.max(0, minutes - searches.minutes) / travel.marchMinutes
  const { eases, chance } = easingIn(company, preview)
  const [plain, eased] = [paceOf(company), paceOf(company, eases)].map(({ miles }) =>
    hundredths(miles.value * share),
  )
  const dailyMiles: Spread = chance
    ? [
        [eased!, chance],
        [plain!, 1 - chance],
      ]
    : [[plain!, 1]]
  const rolled = travel.rules.some(
    ({ risks, once, procedure }) => risks === 'lost' && once && deedsToday(party, procedure).length,
  )
  const lost = party.secrets?.lost ? 1 : rolled || !share ? 0 : travel.straying(company, preview)
  return { searches, dailyMiles, lost, plain: plain!, eased: eased!, easing: chance }
}

/** The rest of today, and then whole days in today's country and weather, with today's jobs. */
export function forecastFiguresOf(
  now: Company,
  miles: number,
  patrolChecks: number,
): { figures: ForecastFigures; assumptions: string[] } {
  const { travel } = now
  const fresh = withFields(withJourney(inDaylight(now.party), { attempts: [] }), { secrets: undefined })
  const company = withParty(now, fresh)
  const [today, later] = [dayIn(now, marchLeft(now)), dayIn(company, travel.marchMinutes)]
  const evading = travel.patrols ? previewIn(company).best(guidesOf(company), travel.patrols) : null
  const stock = (supply: Supply) => ({
    have: journeyOf(fresh)[supply] + foundToday(now, supply),
    need: dailyNeed(company, supply).value,
    searches: later.searches[supply],
    searchesToday: today.searches[supply],
  })
  const figures: ForecastFigures = {
    miles,
    dailyMiles: later.dailyMiles,
    lost: later.lost,
    today: { dailyMiles: today.dailyMiles, lost: today.lost },
    noticed: 1 - (evading ?? 1) ** patrolChecks,
    food: stock('food'),
    water: stock('water'),
  }
  const assumptions = [
    `${plural(later.plain, 'mile')} a day${later.searches.minutes ? ', after the time spent searching' : ''}.`,
    later.easing > 0 && `${later.eased} with a blazed trail, on ${percent(later.easing)} of days.`,
    today.plain !== later.plain && `Day 1 is what is left of today: ${plural(today.plain, 'mile')}.`,
    later.lost > 0
      ? `Lost on ${percent(later.lost)} of days, which then make no progress.`
      : 'The party cannot get lost.',
    evading !== null && `Each patrol is evaded ${percent(evading)} of the time.`,
    later.searches.food.length + later.searches.water.length > 0
      ? 'Those with the job search every day.'
      : 'Nobody has the job of finding food or water.',
    ...(travel.doubts?.(company) ?? []),
  ].filter((each) => each !== false)
  return { figures, assumptions }
}
