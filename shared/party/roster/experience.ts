import { contentFor, gameOf } from '../../games'
import { displayName } from '../../model/describe'
import { namesOf, type Company } from '../../model/party/company'
import { noted, type PartyEvent } from '../event'

/** To everyone present: that much `each`, or that much shared among them. */
export function awardExperience(
  { party, present, rules }: Company,
  xp: number,
  each: boolean,
  reason = '',
): PartyEvent {
  const share = each ? xp : Math.floor(xp / Math.max(1, present.length))
  const bonuses = present.flatMap(({ character }) => {
    const more = gameOf(character).levelling.awardBonus?.(character, share, contentFor(character, rules))
    return more ? ` ${displayName(character)} gains ${more}.` : []
  })
  return {
    ...noted(
      party,
      `Experience${reason.trim() && `: ${reason.trim()}`}`,
      `${share.toLocaleString('en-GB')} XP each to ${namesOf(present)}.${bonuses.join('')}`,
    ),
    characters: present.map(({ character }) =>
      gameOf(character).levelling.withAward(character, share, contentFor(character, rules)),
    ),
  }
}
