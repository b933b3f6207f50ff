import { contentFor, gameOf } from '../games'
import type { Change } from './change'
import { namesOf, type Company } from './company'

/** To everyone present: that much `each`, or that much shared among them. */
export function awardExperience(
  { party, present, rules }: Company,
  xp: number,
  each: boolean,
  reason = '',
): Change {
  const share = each ? xp : Math.floor(xp / Math.max(1, present.length))
  return {
    party,
    characters: present.map(({ character }) =>
      gameOf(character).levelling.withAward(character, share, contentFor(character, rules)),
    ),
    note: {
      title: `Experience${reason.trim() && `: ${reason.trim()}`}`,
      text: `${share.toLocaleString('en-GB')} XP each to ${namesOf(present)}.`,
    },
  }
}
