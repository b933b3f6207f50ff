// What today's rolls have left standing, in words for the GM.
import { plural } from '../core/text'
import { timeOf } from '../model/party/clock'
import type { Company } from './company'
import { journeyOf, trueAttempts } from './journey'
import { FEAST_WAIT } from './limits'
import type { Attempt } from '../model/party/party'

function inWords(
  { procedure, success, food, water, figure, others, clock }: Attempt,
  name: string,
  now: number,
): string | false | undefined {
  const tried = (what: string, passed: string) =>
    success ? `${name} ${passed}.` : `${name} failed at ${what}, and cannot try again today.`
  switch (procedure) {
    case 'survival.provision':
      return tried('Survival', `found ${food ? `${food} food` : `${water} water`}`)
    case 'hunting.stalk':
      return success && `${name} brought down game: ${food} food.`
    case 'water-finding.search':
      return `${name} has used Water Finding, and ${figure ? 'needs no water today' : 'gained nothing'}.`
    case 'd20.get-along':
    case 'midnight.forage':
      return tried('foraging', `found food and water for ${food}`)
    case 'd20.weather':
      return tried(
        'facing the weather',
        `gives +${figure} on saves against the weather, shared with ${plural(others ?? 0, 'other')}`,
      )
    case 'd20.trailblaze':
      return tried('trailblazing', 'has blazed a trail')
    case 'eating.fill':
      return tried('Eating', 'can eat for two days tonight')
    case 'drinking.fill':
      return tried('Drinking', 'can drink for two days tonight')
    case 'heat-protection.water':
      return tried('Heat Protection', 'needs half the water today')
    case 'heart-feast.eat':
      return (
        success &&
        now < clock + FEAST_WAIT &&
        `${name} can gain from no Heart Feast until ${timeOf(clock + FEAST_WAIT)}.`
      )
    case 'midnight.counter-track':
      return `${name} has counter-tracked today.`
    case 'travel.keep-course':
      return 'Today’s roll for getting lost has been made.'
  }
}

export function standingToday({ party, everyone }: Company): { id: string; text: string; secret: boolean }[] {
  const { day, clock, attempts } = journeyOf(party)
  return trueAttempts(party).flatMap((attempt, place) => {
    const name = everyone.find(({ id }) => id === attempt.characterId)?.name
    const stands = attempt.day === day || attempt.procedure === 'heart-feast.eat'
    const text = name && stands && inWords(attempt, name, clock)
    return text ? { id: attempt.entryId, text, secret: attempts[place] !== attempt } : []
  })
}
