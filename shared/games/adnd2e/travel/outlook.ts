// A day's chances, for the forecast.
import { sum } from '../../../core/explained'
import { figure } from '../../../model/figures'
import { HOUR } from '../../../model/party/clock'
import { guidesOf, withJob, type Company } from '../../../model/party/company'
import { deedsToday } from '../../../model/party/journey'
import { SUPPLIES } from '../../../model/party/supplies'
import { surroundingsOf } from '../../../model/party/surroundings'
import type { Preview, Searches, Spread } from '../../../model/party/travel'
import { findWater, provision } from '../procedures/camp'
import { attack } from '../procedures/combat-attack'
import { stalk } from '../procedures/hunting'
import { huntingYards, shotAt } from '../procedures/hunting-shot'
import { keepCourse } from '../procedures/keep-course'
import { gameYield, HUNT_MINUTES } from './hunt'
import { SEARCH_MINUTES } from './provisions'
import { ownSheet } from './traveller'
import { plottingIn } from './wayfinding'

const either = (chance: number, amount: number): Spread => [
  [amount, chance],
  [0, 1 - chance],
]

/** Foragers search together, once for food and, unless that failed, once for water. The best hunter hunts once. */
export function searches(company: Company, preview: Preview): Searches {
  const { party, rules } = company
  const feeds = figure(rules, 'survivalFeeds').value
  const found: Searches = { food: [], water: [], minutes: 0 }
  const foragers = withJob(company, 'forager')
  for (const who of foragers) {
    const chance = preview.chance(who, provision)
    if (chance === null) continue
    const [food, water] = SUPPLIES.map(
      (supply) => !deedsToday(party, provision, who).some((deed) => deed[supply]),
    )
    if (food) found.food.push(either(chance, feeds))
    if (water) found.water.push(either(food ? chance ** 2 : chance, feeds))
  }
  found.minutes = SUPPLIES.filter((supply) => found[supply].length).length * SEARCH_MINUTES

  const finders = foragers.flatMap((who) => preview.chance(who, findWater) ?? [])
  const ownWater = surroundingsOf(party).weather === 'great-heat' ? 2 : 1
  found.water.push(...finders.map((chance) => either(chance, ownWater)))
  if (finders.length) found.minutes += HOUR / 2

  const kills = (deedsToday(party, stalk).length ? [] : withJob(company, 'hunter')).flatMap((who) => {
    const shot = { weapon: 'none', ...shotAt(ownSheet(who), huntingYards(ownSheet(who))) }
    const stalks = preview.chance(who, stalk)
    return stalks === null ? [] : stalks * (preview.chance(who, attack, shot) ?? 0)
  })
  if (kills.length) {
    found.food.push(either(Math.max(...kills), gameYield(company)))
    found.minutes += HUNT_MINUTES
  }
  return found
}

export function straying(company: Company, preview: Preview): number {
  const { route, terrain } = surroundingsOf(company.party)
  if (route === 'highway') return 0
  const plotting = plottingIn(terrain)
  const guides = guidesOf(company)
  const aided = guides.flatMap((who) => {
    const faces = plotting && preview.faces(who, plotting)
    return faces ? sum(faces.map(({ lostChance }) => lostChance)) / faces.length / 100 : []
  })
  return aided.length ? Math.min(...aided) : 1 - (preview.best(guides, keepCourse) ?? 0)
}
