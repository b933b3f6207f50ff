import type { Company } from '../../../model/party/company'
import { trailInHand } from '../../../model/party/trail'
import type { Job } from '../../../model/party/travel'
import { avoidHazard, getAlong, trailblaze, weather } from '../procedures/survival'
import { track } from '../procedures/tracking'
import { halfPace, survivalOf } from './traveller'

export const HIDING = halfPace('Hiding the trail')

export function jobsOf({ party }: Company): Job[] {
  const jobs: Omit<Job, 'merit'>[] = [
    {
      id: 'guide',
      effect: 'Keeps the party from getting lost.',
      rolls: [
        { label: 'Keep the course', procedure: avoidHazard.id, guiding: true },
        { label: 'Face the weather', procedure: weather.id },
      ],
    },
    {
      id: 'forager',
      effect: 'Hunts and forages, at half pace.',
      rolls: [{ label: 'Forage', procedure: getAlong.id }],
      pace: () => halfPace('Foraging'),
    },
    {
      id: 'tracker',
      effect: 'Half pace, unless the tracker hurries.',
      rolls: [{ label: 'Track', procedure: track.id, trailId: trailInHand(party)?.id }],
      pace: () => halfPace('Tracking'),
    },
    {
      id: 'trailblazer',
      effect: 'Wins back a quarter of the pace in hard country.',
      rolls: [{ label: 'Blaze a trail', procedure: trailblaze.id }],
    },
    { id: 'trail-hider', effect: '+5 to the pursuers’ DC, at half pace.', rolls: [], pace: () => HIDING },
  ]
  return jobs.map((job) => ({ ...job, merit: survivalOf }))
}
