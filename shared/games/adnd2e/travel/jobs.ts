import { SOURCE } from '../../../core/explained'
import { withJob, type Company } from '../../../model/party/company'
import { surroundingsOf } from '../../../model/party/surroundings'
import { trailInHand } from '../../../model/party/trail'
import type { Job } from '../../../model/party/travel'
import { findWater, provision } from '../procedures/camp'
import { attack } from '../procedures/combat-attack'
import { stalk } from '../procedures/hunting'
import { keepCourse } from '../procedures/keep-course'
import { findTrail, trackingPace } from '../procedures/tracking'
import { yardsToGame } from './hunt'
import { TRACKING, trackingAt } from './tracking'
import { has, survivalFor, targetIn } from './traveller'
import { guidingIn, plottingIn } from './wayfinding'

export function jobsOf(company: Company): Job[] {
  const { party } = company
  const { terrain } = surroundingsOf(party)
  const plotting = plottingIn(terrain)
  const trail = trailInHand(party)
  const tracking = TRACKING.next(trail)
  const withGame = withJob(company, 'hunter').filter((who) => yardsToGame(party, who) !== undefined)
  return [
    {
      id: 'guide',
      effect: 'Keeps the party from getting lost.',
      rolls: [
        ...(plotting ? [{ label: 'Plot a course', procedure: plotting.id }] : []),
        { label: 'Keep the course', procedure: keepCourse.id },
      ],
      merit: (who) => targetIn(who, guidingIn(terrain)),
      openToAll: true,
    },
    {
      id: 'forager',
      effect: 'An hour for each search.',
      rolls: [
        { label: 'Find food', procedure: provision.id, with: { seek: 'food' } },
        { label: 'Find water', procedure: provision.id, with: { seek: 'water' } },
        { label: 'Water Finding', procedure: findWater.id },
      ],
      merit: (who) => survivalFor(who, terrain)?.target?.value ?? targetIn(who, 'water-finding'),
    },
    {
      id: 'hunter',
      effect: 'Two hours for each stalk, and then one attack.',
      rolls: [
        { label: 'Hunt', procedure: stalk.id },
        ...withGame.map(({ id }) => ({ label: 'Attack the game', procedure: attack.id, only: id })),
      ],
      merit: (who) => targetIn(who, 'hunting'),
      openToAll: true,
    },
    {
      id: 'tracker',
      effect: 'Slower, the harder the trail.',
      rolls: [
        {
          label: tracking === findTrail ? 'Find a trail' : 'Follow the trail',
          procedure: tracking.id,
          trailId: trail?.id,
        },
      ],
      merit: TRACKING.skillOf,
      pace(holders) {
        const targets = holders.flatMap((who) => TRACKING.skillOf(who) ?? [])
        return targets.length > 0 && trackingAt(trackingPace(Math.max(...targets)).share)
      },
    },
    {
      id: 'trail-marker',
      effect: 'Marks the way back, at ⅔ pace.',
      rolls: [],
      merit: (who) => targetIn(who, 'trail-marking'),
      pace: (holders) =>
        holders.some((who) => has(who, 'trail-marking')) && {
          label: 'Marking the trail',
          share: 2 / 3,
          source: SOURCE.list,
        },
    },
    {
      id: 'trail-hider',
      effect: '−5 to pursuers, at half pace.',
      rolls: [],
      merit: TRACKING.skillOf,
      openToAll: true,
      pace: () => ({ label: 'Hiding the trail', share: 1 / 2, source: SOURCE.ruling }),
    },
  ]
}
