import { check, die } from '../../../core/dice'
import { SOURCE } from '../../../core/explained'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { figure } from '../../../model/figures'
import type { CampSpell, Outdoors } from '../../../model/party/outdoors'
import type { Surroundings } from '../../../model/party/surroundings'
import { DEGREES, isHot, weatherName } from '../../../model/party/weather'
import { createFoodAndWater, createWater, GOODBERRY } from '../../common/camp-spells'
import { basisOf } from '../basis'
import { weekInBed } from '../hit-points'
import { chores, errands, findingTheWay, hidingTheCamp } from './chores'
import { exposure, footsore, forcedMarch, grace, want } from './hardship'
import { has, ownSheet, rowsOf, survivalFor, targetIn } from './traveller'

/** The Dungeon Master Guide's cost of a mile in this weather, from its cost in fair weather. */
function costIn(around: Surroundings, cost: number, snowshod: boolean): number {
  const { weather, storm, climate, byDay } = around
  const stormy = storm !== 'none'
  if (weather === 'snow') return storm === 'powerful' ? cost * 4 : snowshod ? cost : cost * 2
  if (weather === 'rain') return storm === 'powerful' ? cost * 3 : stormy ? cost * 2 : cost + 1
  if (stormy) return climate === 'desert' ? cost * 3 : cost + 2
  return weather === 'fog' || isHot(around) || byDay <= DEGREES.freezing ? cost + 1 : cost
}

const SPELLS: CampSpell[] = [
  createFoodAndWater('create-food-water'),
  GOODBERRY,
  createWater(4),
  { id: 'endure-cold-endure-heat', wards: 'part' },
  { id: 'leomunds-tiny-hut', houses: 8 },
  { id: 'leomunds-secure-shelter', houses: 8 },
]

const BED_REST = 3

export const OUTDOORS: Outdoors = {
  weatherPace(around, share, snowshod) {
    const cost = costIn(around, 1 / share, snowshod)
    const fair = around.storm === 'none' && (around.weather === 'clear' || around.weather === 'overcast')
    const label = !fair ? weatherName(around) : isHot(around) ? 'Scorching heat' : 'Freezing cold'
    return cost > 1 / share && { label, share: 1 / share / cost, source: SOURCE.guide }
  },
  // Two and a half times the movement rate, in place of twice.
  mostForcedHours: 2.5,
  sureWays: ['highway'],
  carries: {
    mule: 250,
    'riding-horse': 180,
    'draft-horse': 260,
    pony: 160,
    camel: 330,
    dog: 0,
    'war-dog': 15,
  },
  provisions: { food: 'ration', water: 'water' },
  spells: SPELLS,

  chores,
  errands,
  findingTheWay,
  hidingTheCamp,

  knows(who, around) {
    const atHome = Boolean(survivalFor(who, around.terrain))
    return {
      fire: has(who, 'fire-building'),
      fuel: has(who, 'foraging'),
      shelter: atHome,
      clothes: has(who, 'crude-clothesmaking'),
      heat: atHome || has(who, 'heat-protection'),
    }
  },
  *kindling(who) {
    const target = rowsOf(who, 'fire-building')[0]?.target
    return target ? (yield* check(target)).success : (yield* die(6, 'It catches, on 1 to 3')) <= 3
  },

  exposure,
  want,
  forcedMarch,
  grace,
  footsore,

  healerSkill: (who) => targetIn(who, 'healing'),
  *tending() {
    return true
  },
  healing({ rules }, who, { camped, restDays, forced, wanting, tendedBy }) {
    if (wanting || forced) return 0
    const aDay = Math.max(0, ownSheet(who).naturalHealing.value)
    const week = camped && restDays % 7 === 0 ? weekInBed(basisOf(who.roller as Adnd2eCharacter, rules)) : 0
    const natural = camped ? BED_REST * aDay : aDay
    const care = !tendedBy ? 0 : !camped ? 1 : has(tendedBy, 'herbalism') ? 3 : 2
    return week + (figure(rules, 'careAdds').value ? natural + care : Math.max(natural, care))
  },
}
