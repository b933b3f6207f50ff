// Keeping a secret roll secret, and giving it up.
import { withFields } from '../../core/plain-data'
import type { Entry } from '../../model/journal'
import { withParty, type Company } from '../../model/party/company'
import { journeyOf, secretDeeds, withJourney, withSecrets } from '../../model/party/journey'
import { withTrail } from '../../model/party/trail'
import { between, type PartyEvent } from '../event'
import { afterWork } from '../journey/time'
import { sceneOf, type Intent } from './circumstances'

/** Its numbers, or that it could be made at all, would give an unrevealed roll away. */
export function buildsOnASecret(company: Company, intent: Intent): boolean {
  const found = sceneOf(company, intent)
  if (!found) return false
  const { rule, scene } = found
  const hidden = secretDeeds(company.party)
  return Boolean(scene.trail?.secretRoll || rule.buildsOn?.(scene).some((deed) => hidden.includes(deed)))
}

/** Ends a sentence of a secret entry that is not yet true. */
export const IF_REVEALED = ' if it is revealed today'
const PROMISES = new RegExp(` (Adds|Takes) [\\w .]+?${IF_REVEALED}\\.`, 'g')

function revealedText(text: string, inTime: boolean): string {
  if (inTime) return text.replaceAll(IF_REVEALED, '')
  const rest = text.replace(PROMISES, '')
  return rest === text ? text : `${rest} It was revealed too late to count.`
}

/** A secret roll's finds and pace count from the moment that it is revealed, and an unseen one's time passes then. */
export function reveal(company: Company, entry: Entry): PartyEvent {
  const trail = company.party.trails?.find(({ secretRoll }) => secretRoll === entry.id)
  let party = trail ? withTrail(company.party, withFields(trail, { secretRoll: undefined })) : company.party
  const { day, deeds } = journeyOf(party)
  const found = secretDeeds(party).find(({ entryId }) => entryId === entry.id)
  const note = {
    ...withFields(entry, { secret: false, unseen: undefined }),
    text: revealedText(entry.text, found?.day === day),
  }
  if (!found) return { party, notes: [note] }

  const { minutesOwed, ...deed } = found
  const known = deeds.some(({ entryId }) => entryId === entry.id)
    ? deeds.map((each) => (each.entryId === entry.id ? deed : each))
    : [...deeds, deed]
  party = withSecrets(withJourney(party, { attempts: known }), {
    attempts: secretDeeds(party).filter((each) => each !== found),
  })
  if (!minutesOwed || deed.day !== day) return { party, notes: [note] }
  const later = afterWork(withParty(company, party), minutesOwed)
  return between(company, later.company, [note, ...later.notes, ...later.waiting])
}
