import { thousands } from '../../core/text'
import { gameOf } from '../../games'
import { displayName } from '../../model/describe'
import { namesOf, type Company, type Traveller } from '../../model/party/company'
import { noted, type PartyEvent } from '../event'

/** To everyone present: that much `each`, or that much shared among them. */
export function awardExperience(
  { party, present }: Company,
  xp: number,
  each: boolean,
  reason = '',
): PartyEvent {
  const share = each ? xp : Math.floor(xp / Math.max(1, present.length))
  const bonusOf = ({ character, content }: Traveller) =>
    gameOf(character).levelling.awardBonus?.(character, share, content)
  const gains = (who: Traveller) =>
    bonusOf(who) ? ` ${displayName(who.character)} gains ${bonusOf(who)}.` : ''
  const title = `Experience${reason.trim() && `: ${reason.trim()}`}`
  return {
    ...noted(
      party,
      title,
      `${thousands(share)} XP each to ${namesOf(present)}.${present.map(gains).join('')}`,
    ),
    characters: present.map(({ character, content }) =>
      gameOf(character).levelling.withAward(character, share, content),
    ),
    logs: present.map((who) => ({
      characterId: who.id,
      title,
      text: `${thousands(share)} XP.${gains(who)}`,
    })),
  }
}
