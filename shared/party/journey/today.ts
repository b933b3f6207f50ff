import { dayOf } from '../../model/party/clock'
import type { Company } from '../../model/party/company'
import { journeyOf, secretDeeds, trueDeeds } from '../../model/party/journey'
import type { Party } from '../../model/party/party'
import { ruleOf } from '../rules'

/** "Day 12", until the clock passes its midnight. */
export function dayInWords(party: Party): string {
  const { day, clock } = journeyOf(party)
  return dayOf(clock) > day ? `The night after day ${day}` : `Day ${day}`
}

/** What today's rolls have left standing, in words for the GM. */
export function standingToday({ party, everyone }: Company): { id: string; text: string; secret: boolean }[] {
  const { day, clock } = journeyOf(party)
  return trueDeeds(party).flatMap((deed) => {
    const name = everyone.find(({ id }) => id === deed.characterId)?.name
    const rule = ruleOf(deed)
    const text = name && (deed.day === day || rule?.lasts) && rule?.words?.(deed, name, clock)
    return text ? { id: deed.entryId, text, secret: secretDeeds(party).includes(deed) } : []
  })
}
