// The party's journal, as the place where an open check's rolls go.
import type { Amend, Logbook } from '../../checks/logbook'
import { refuse } from '../../core/answer'
import { same, withFields } from '../../core/plain-data'
import type { Entry } from '../../model/journal'
import { withParty, type Company } from '../../model/party/company'
import type { Party } from '../../model/party/party'
import type { PartyCheck } from '../../model/party/travel'
import type { Procedure } from '../../model/procedure'
import type { Records } from '../../model/writes'
import { sentences, writesOf, type Note, type PartyEvent } from '../event'
import { circumstancesOf, type Intent } from './circumstances'
import { afterRolls } from './consequences'
import { reveal } from './secrets'

type About = Pick<PartyCheck, 'trailId' | 'guiding' | 'foeId'>

/** An entry that is `secret: false` was secret, and has been revealed. */
function replayed(before: Company, entry: Entry, about: About): PartyEvent {
  if (entry.secret !== false) return afterRolls(before, [{ ...about, entry }])
  const {
    party,
    notes: [note, ...others],
  } = afterRolls(before, [{ ...about, entry: { ...entry, secret: true } }])
  const revealed = reveal(withParty(before, party), note as Entry)
  return { party: revealed.party, notes: [...revealed.notes, ...others] }
}

const MOVED_ON = 'The journey has moved on since this roll. Undo back to it, and then correct it.'

/** `now`, with each field that differs between `was` and `is` brought from the one to the other. */
function rebased<T extends object>(now: T, was: T, is: T): T {
  const keys = [...new Set([...Object.keys(was), ...Object.keys(is)])] as (keyof T)[]
  const changed = keys.filter((key) => !same(was[key], is[key]))
  if (changed.some((key) => !same(now[key], was[key]))) refuse('not-allowed', MOVED_ON)
  return withFields(now, Object.fromEntries(changed.map((key) => [key, is[key]])) as Partial<T>)
}

/** Plays the roll again from the party as it stood `before`, as it was and as it should have been. */
function amending(before: Company, about: About, now: () => Company, stamp: Records['stamp']): Amend {
  return (old, next) => {
    const [was, is] = [replayed(before, old, about), replayed(before, next, about)]
    const company = now()
    const [current, from, to] = [company.party, was.party, is.party].map(({ journey = {}, ...rest }) => ({
      journey,
      rest,
    }))
    // A day or a leg that the roll ended has a line of its own in the journal, which a correction cannot rewrite.
    const endsMore = was.notes.length > 1 || is.notes.length > 1
    if (endsMore && !same(was.party, is.party))
      refuse(
        'not-allowed',
        'This roll’s time reaches the next morning, or the end of a leg. Undo it, and roll it again with the same dice.',
      )
    const party = {
      ...rebased(current!.rest, from!.rest, to!.rest),
      journey: rebased(current!.journey, from!.journey, to!.journey),
    }
    const notes = [{ ...is.notes[0]!, clock: old.clock }]
    return { ...writesOf(company, { party, notes }, stamp), label: `Correct ${next.title}` }
  }
}

/** What the roll did to the party, beyond its own result. */
function noticeOf(rolled: Entry, [note, ...days]: Note[]): string {
  return sentences(
    note!.text.slice(rolled.text.length).trim(),
    note!.gmText,
    note!.unseen && !rolled.unseen && 'Players see no line for it, since it builds on a secret roll.',
    ...days.map(({ title }) => `${title}.`),
  )
}

export function partyLogbook(
  now: () => Company,
  { characterId, trailId, guiding, foeId }: Intent,
  records: Records,
): Logbook {
  const about = { trailId, guiding, foeId }
  const rollerIn = ({ everyone }: Company) => everyone.find(({ id }) => id === characterId)
  const opened = rollerIn(now())!
  return {
    ...records,
    circumstances(procedure, typed) {
      const company = now()
      const who = rollerIn(company)
      const base = { character: (who ?? opened).character, houseRules: company.rules }
      if (!who) return { ...base, filled: {}, refusal: `${opened.name} has left the party.` }
      return {
        ...base,
        ...circumstancesOf(company, { ...about, characterId, procedure: procedure.id, with: typed }),
      }
    },
    offers: (procedure) => isOffered(now().party, procedure),
    record(entry) {
      const before = now()
      const happened = afterRolls(before, [{ ...about, entry }])
      const writes = writesOf(before, happened, records.stamp)
      return {
        writes: { ...writes, notice: sentences(noticeOf(entry, happened.notes), writes.notice) },
        amend: amending(before, about, now, records.stamp),
      }
    },
  }
}

/** A setting's procedures are offered only to a party that is set there. */
export const isOffered = (party: Party, { setting }: Procedure): boolean =>
  !setting || setting === party.setting
