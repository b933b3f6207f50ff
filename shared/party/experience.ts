import { MOST_XP, withXpAward } from '../games/adnd2e/experience'
import { levelOf, xpForLevel } from '../games/d20/classes'
import type { Character } from '../model/character'
import type { Change } from './change'
import { namesOf, type Company } from './company'

function withExperience(character: Character, xp: number): Character {
  if (character.system === 'adnd2e') return withXpAward(character, xp)
  // Points that were never typed in count as the least for the level.
  return { ...character, xp: Math.min(MOST_XP, (character.xp ?? xpForLevel(levelOf(character))) + xp) }
}

/** To everyone present: that much `each`, or that much shared among them. */
export function awardExperience({ party, present }: Company, xp: number, each: boolean, reason = ''): Change {
  const share = each ? xp : Math.floor(xp / Math.max(1, present.length))
  return {
    party,
    characters: present.map(({ character }) => withExperience(character, share)),
    note: {
      title: `Experience${reason.trim() && `: ${reason.trim()}`}`,
      text: `${share.toLocaleString('en-GB')} XP each to ${namesOf(present)}.`,
    },
  }
}
