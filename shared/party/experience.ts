import type { Character } from '../character/schema'
import type { Change } from './change'
import { namesOf, type Company } from './company'

const MOST_XP = 100_000_000
const added = (xp: number | undefined, more: number) => Math.min(MOST_XP, (xp ?? 0) + more)

/** A multi-classed 2e character splits it evenly. A class that was left behind gets none. */
function withExperience(character: Character, xp: number): Character {
  if (character.system === 'd20') return { ...character, xp: added(character.xp, xp) }
  const share = Math.floor(xp / character.classes.filter(({ former }) => !former).length)
  const classes = character.classes.map((each) =>
    each.former ? each : { ...each, xp: added(each.xp, share) },
  )
  return { ...character, classes }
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
