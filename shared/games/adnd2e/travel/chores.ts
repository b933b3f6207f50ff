// The rolls that a day calls for: on the march, and in the evening.
import { check, die, type Rolling } from '../../../core/dice'
import { plural } from '../../../core/text'
import { figure, type FigureId } from '../../../model/figures'
import {
  bestBy,
  guidesOf,
  onTheirFeet,
  withJob,
  type Company,
  type Traveller,
} from '../../../model/party/company'
import { attempting, type Chore, type Errand, type Outdoors } from '../../../model/party/outdoors'
import type { Supply } from '../../../model/party/supplies'
import { surroundingsOf } from '../../../model/party/surroundings'
import type { TerrainId } from '../../../model/party/terms'
import { trackersOf, trailInHand } from '../../../model/party/trail'
import { isHot } from '../../../model/party/weather'
import { findWater, provision } from '../procedures/camp'
import { attack } from '../procedures/combat-attack'
import { saveWater } from '../procedures/heat'
import { setSnare, stalk } from '../procedures/hunting'
import { keepCourse } from '../procedures/keep-course'
import { yardsToGame } from './hunt'
import { TRACKING } from './tracking'
import { has, rowsOf, survivalFor, targetIn } from './traveller'
import { guidingIn, plottingIn } from './wayfinding'

const one = (who: Traveller | undefined) => (who ? [who] : [])
const bestAt = (id: string, among: Traveller[]) => bestBy(among, (who) => targetIn(who, id))

export const chores: Outdoors['chores'] = (company, evening): Chore[] => {
  if (evening) return []
  const around = surroundingsOf(company.party)
  const { terrain, route, camped, watered } = around
  const guides = camped || company.travel.outdoors.sureWays.includes(route) ? [] : guidesOf(company)
  const plotting = plottingIn(terrain)
  const plotter = bestAt(guidingIn(terrain), guides)
  const foragers = withJob(company, 'forager')
  const seeking = (seek: Supply): Chore => ({
    title: `Find ${seek}`,
    procedure: provision.id,
    with: { seek },
    who: foragers.filter((who) => survivalFor(who, terrain) && !(seek === 'water' && watered)),
    was: (deed) => Boolean(deed[seek]) || (seek === 'food' && deed.success === false),
  })
  const hunter = one(bestAt('hunting', withJob(company, 'hunter')))
  const trail = camped ? undefined : trailInHand(company.party)
  const trackers = trackersOf(company, trail).filter(
    ({ member }) => trail && member.jobs?.includes('tracker'),
  )
  return [
    ...(plotting ? [{ title: 'Plot a course', procedure: plotting.id, who: one(plotter) }] : []),
    {
      title: 'Keep the course',
      procedure: keepCourse.id,
      who: one(plotter ?? bestBy(guides, (who) => targetIn(who, 'direction-sense') ?? 0)),
    },
    { title: 'Track', procedure: TRACKING.next(trail).id, trailId: trail?.id, who: trackers.slice(0, 1) },
    seeking('food'),
    seeking('water'),
    {
      title: 'Water Finding',
      procedure: findWater.id,
      who: foragers.filter((who) => !watered && has(who, 'water-finding')),
    },
    { title: 'Hunt', procedure: stalk.id, who: hunter },
    {
      title: 'Attack the game',
      procedure: attack.id,
      who: hunter,
      isDue: ({ party }, who) => yardsToGame(party, who) !== undefined,
    },
    {
      title: 'Save water',
      procedure: saveWater.id,
      who: company.present.filter((who) => isHot(around) && has(who, 'heat-protection')),
    },
  ]
}

const BARREN: TerrainId[] = ['glacier', 'caves', 'open-sea']
const WATERSIDE: TerrainId[] = ['coast', 'swamp', 'open-sea']

const passes = function* (who: Traveller, id: string): Rolling<boolean> {
  return (yield* check(rowsOf(who, id)[0]!.target!)).success
}

function* snaring(company: Company, who: Traveller): Rolling<boolean> {
  const { success } = yield* attempting(company, who, setSnare).rolling
  return success && (yield* die(6, 'Something comes, on 1 to 3')) <= 3
}

export const errands: Outdoors['errands'] = (company) => {
  const { terrain, watered } = surroundingsOf(company.party)
  const able = onTheirFeet(company)
  const rends = able.some((who) => has(who, 'animal-rending'))
  function feeding(
    title: string,
    id: string,
    yields: FigureId,
    work: (who: Traveller) => Rolling<boolean>,
    more = 1,
  ): Errand[] {
    const food = figure(company.rules, yields).value * more
    const rolling = function* (who: Traveller) {
      const success = yield* work(who)
      return { success, food: success ? food : 0 }
    }
    return able
      .filter((who) => food > 0 && targetIn(who, id) !== null)
      .map((who) => ({
        title,
        who,
        detail: `In the evening, for ${plural(food, 'ration')}`,
        rolling: rolling(who),
      }))
  }
  const onLand = BARREN.includes(terrain)
    ? []
    : [
        ...feeding('Set snares', 'set-snares', 'snareFeeds', (who) => snaring(company, who), rends ? 1.5 : 1),
        ...feeding('Gather', 'foraging', 'foragingFeeds', (who) => passes(who, 'foraging')),
      ]
  const byWater = watered || WATERSIDE.includes(terrain)
  return [
    ...onLand,
    ...(byWater ? feeding('Fish', 'fishing', 'fishingFeeds', (who) => passes(who, 'fishing')) : []),
  ]
}

/** A check of the best target that anyone has in any of these proficiencies. */
function bestCheck(company: Company, title: string, ids: string[]): Errand | null {
  const [best] = onTheirFeet(company)
    .flatMap((who) =>
      ids.flatMap((id) =>
        rowsOf(who, id).flatMap(({ name, target }) => (target ? { who, name, target } : [])),
      ),
    )
    .sort((a, b) => b.target.value - a.target.value)
  return best ? { title, who: best.who, detail: best.name, rolling: check(best.target) } : null
}

export const findingTheWay: Outdoors['findingTheWay'] = (company) =>
  bestCheck(company, 'Find the way again', [
    guidingIn(surroundingsOf(company.party).terrain),
    'direction-sense',
    'trail-marking',
  ])

export const hidingTheCamp: Outdoors['hidingTheCamp'] = (company) =>
  bestCheck(company, 'Hide the camp', ['camouflage'])
