// A hunt is a stalk, and then one attack on the surprised game.
import { HOUR } from '../../../model/party/clock'
import { headCount, withJob, type Company, type Traveller } from '../../../model/party/company'
import { deedsToday, journeyOf } from '../../../model/party/journey'
import { onJourney } from '../../../model/party/journey-rule'
import type { Deed, Party } from '../../../model/party/party'
import { amountOf } from '../../../model/party/supplies'
import { attack } from '../procedures/combat-attack'
import { stalk } from '../procedures/hunting'
import { huntingYards, reachOf, shotAt } from '../procedures/hunting-shot'
import { has, ownSheet } from './traveller'

const HUNT_MINUTES = 2 * HOUR

/** Rations from one kill. */
const gameYield = ({ present }: Company): number =>
  present.some((each) => has(each, 'animal-rending')) ? 6 : 4

/** Those given the job go hunting. If nobody is, the whole party does. */
function nonproficientHunters(company: Company): number {
  const chosen = withJob(company, 'hunter')
  const untrained = (chosen.length ? chosen : company.present).filter((each) => !has(each, 'hunting')).length
  return untrained + (chosen.length ? 0 : headCount(company).hirelings)
}

/** The member's stalk that has only just ended, with no attack made since. */
function freshStalks(party: Party, who: Traveller): Deed[] {
  const { clock } = journeyOf(party)
  if (deedsToday(party, attack, who).some((shot) => shot.clock === clock)) return []
  return deedsToday(party, stalk, who).filter((deed) => deed.clock + HUNT_MINUTES === clock)
}

/** The yards to the game that this member has surprised, while there is any. */
export const yardsToGame = (party: Party, who: Traveller): number | undefined =>
  freshStalks(party, who).findLast(({ success }) => success)?.figure

const broughtDown = ({ food }: Deed, name: string) =>
  Boolean(food) && `${name} brought down game: ${amountOf('food', food!)}.`

export const HUNT_RULES = [
  onJourney(stalk, {
    fills: ({ company, who }) => ({
      nonproficient: nonproficientHunters(company),
      closeTo: huntingYards(ownSheet(who)),
    }),
    minutes: () => HUNT_MINUTES,
    gains: ({ success, facts }) => (success ? { figure: facts.yards ?? 0 } : {}),
    // Release 1.0 gave the kill for the stalk alone, and stored it on this deed.
    words: broughtDown,
  }),

  onJourney(attack, {
    applies: ({ party, who }) => yardsToGame(party, who) !== undefined,
    fills: ({ party, who }) => shotAt(ownSheet(who), yardsToGame(party, who)!) ?? {},
    buildsOn: ({ party, who }) => freshStalks(party, who),
    gains({ success, input }, { company, party, who }) {
      const weapon = ownSheet(who).weapons.find(({ key }) => key === input.weapon)
      return success && reachOf(weapon) >= yardsToGame(party, who)! ? { food: gameYield(company) } : {}
    },
    words: (deed, name) => broughtDown(deed, name) || `The game got away from ${name}.`,
  }),
]
