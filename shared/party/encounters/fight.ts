// A fight: the order of turns, blows, morale, and the experience at its end.
import { answer, refuse } from '../../core/answer'
import { dice, type Rolling } from '../../core/dice'
import { readDice, rollDice } from '../../core/dice-expression'
import { explained, line, SOURCE, sum, type Explained } from '../../core/explained'
import { withFields } from '../../core/plain-data'
import { capitalised, plural } from '../../core/text'
import { isDown } from '../../model/downed'
import type { Entry } from '../../model/journal'
import { onTheirFeet, type Company, type Following, type Traveller } from '../../model/party/company'
import { ENCOUNTER_LIMITS, isBeaten, type Fight, type Foe } from '../../model/party/encounter'
import type { Party } from '../../model/party/party'
import { sentences, unseenEvent, type Note, type PartyEvent } from '../event'
import { awardExperience } from '../roster/experience'
import { followerName, statBlockOf } from '../roster/followers'
import { changeFollowersHitPoints, changeHitPoints, healthOf } from '../roster/wounds'
import { readFoes, roundOf } from './foes'
import { foesOf, stemOf } from './meeting'
import { withEncounters } from './tables'

const fightOf = ({ encounters }: Party): Fight =>
  encounters?.fight ?? refuse('not-allowed', 'The encounter is over.')

const withFightChanged = (party: Party, change: Partial<Fight>): Party =>
  withEncounters(party, { fight: withFields(fightOf(party), change) })

/** The list's own bookkeeping is no line of the journal. */
const quietly = (party: Party, label: string): PartyEvent => ({ party, notes: [], label })

export interface Combatant {
  id: string
  name: string
  initiative?: number
  surprised?: boolean
  /** Takes no more turns. */
  out: boolean
  ac: number
  /** Those that the GM rolls. A member's go through the check panel. */
  attacks: Foe['attacks']
  who?: Traveller
  follower?: Following
  foe?: Foe
}

/** One of a row of hirelings stands for them all. */
function followerIn(company: Company, follower: Following): Omit<Combatant, 'id' | 'name'> | null {
  const { owner } = follower
  const companion = company.everyone
    .find(({ id }) => id === owner?.id)
    ?.sheet.companions.find(({ uid }) => uid === owner!.uid)
  const block = companion
    ? {
        ac: companion.ac.value,
        attacks: companion.attacks.map((each) => ({ ...each, toHit: each.toHit.value })),
      }
    : statBlockOf(company, follower)
  if (!block) return null
  return {
    follower,
    ac: block.ac,
    attacks: roundOf(block.attacks),
    out: healthOf(company, follower)!.current <= 0,
  }
}

export const strikesInWords = ({ travel }: Company, attacks: Foe['attacks']): string =>
  attacks.map(({ name, toHit, damage }) => `${name} ${travel.toHit(toHit)} (${damage})`).join(', ')

/** In the order of their turns. One who falls, even for good, stays in the list. */
export function orderOf(company: Company): Combatant[] {
  const { party, everyone, present, followers, travel } = company
  const { members = [], foes = [] } = party.encounters?.fight ?? {}
  const all: Combatant[] = [
    ...everyone.flatMap((who) => {
      const kept = members.find(({ id }) => id === who.id)
      const isIn = present.includes(who) || (kept && !who.member.absent)
      return isIn
        ? {
            ...kept,
            id: who.id,
            name: who.name,
            out: isDown(who.sheet),
            ac: who.sheet.ac.value,
            attacks: [],
            who,
          }
        : []
    }),
    ...followers.flatMap((each) => {
      const figures = followerIn(company, each)
      return figures
        ? { ...members.find(({ id }) => id === each.id), id: each.id, name: followerName(each), ...figures }
        : []
    }),
    ...foes.map((foe) => ({ ...foe, out: isBeaten(foe), foe })),
  ]
  const place = ({ initiative }: Combatant) =>
    initiative === undefined ? 1000 : travel.fighting.lowestFirst ? initiative : -initiative
  return all.sort((a, b) => place(a) - place(b))
}

function withCombatant(party: Party, id: string, change: Partial<Foe>): Party {
  const { foes, members } = fightOf(party)
  if (foes.some((foe) => foe.id === id))
    return withFightChanged(party, {
      foes: foes.map((foe) => (foe.id === id ? withFields(foe, change) : foe)),
    })
  const own = withFields(members.find((each) => each.id === id) ?? { id }, change)
  return withFightChanged(party, { members: [...members.filter((each) => each.id !== id), own] })
}

export const changeCombatant = (party: Party, { id, name }: Combatant, change: Partial<Foe>): PartyEvent =>
  quietly(withCombatant(party, id, change), `Change ${name}`)

/** Foes of one kind act together. */
export function* rollInitiative(company: Company): Rolling<PartyEvent> {
  const { fighting } = company.travel
  let { party } = company
  const ofKind = new Map<string, number>()
  for (const { id, name, who, foe, follower, out } of orderOf(company)) {
    const kind = foe ? `foe ${stemOf(name)}` : id
    if (!out && !ofKind.has(kind))
      ofKind.set(kind, yield* fighting.initiative(company, who ?? foe ?? follower!))
    party = withCombatant(party, id, { initiative: ofKind.get(kind) })
  }
  const first = orderOf({ ...company, party }).find(({ out }) => !out)
  return quietly(
    withFightChanged(party, { round: fightOf(party).round ?? 1, turn: first?.id }),
    'Roll initiative',
  )
}

/** Surprise lasts for the first round. */
export function nextTurn(company: Company): PartyEvent {
  const { party } = company
  const { turn, round = 0, foes, members } = fightOf(party)
  const order = orderOf(company)
  const next = turn
    ? order.slice(order.findIndex(({ id }) => id === turn) + 1).find(({ out }) => !out)
    : undefined
  if (next) return quietly(withFightChanged(party, { turn: next.id }), 'Next turn')
  const ready = <T extends { surprised?: boolean }>(each: T) =>
    round ? withFields<T>(each, { surprised: undefined } as Partial<T>) : each
  const change = {
    round: round + 1,
    turn: order.find(({ out }) => !out)?.id,
    foes: foes.map(ready),
    members: members.map(ready),
  }
  return quietly(withFightChanged(party, change), 'Next round')
}

export function* addFoes(company: Company, text: string): Rolling<PartyEvent> {
  const { count, foe } = readFoes(company, text)
  const { foes } = fightOf(company.party)
  const more = foesOf(foe, Math.max(1, yield* rollDice(count, 'How many')), foes)
  if (foes.length + more.length > ENCOUNTER_LIMITS.foes)
    refuse('bad-input', `An encounter has at most ${ENCOUNTER_LIMITS.foes} foes.`)
  return quietly(withFightChanged(company.party, { foes: [...foes, ...more] }), `Add ${foe.name}`)
}

/** The same for every foe of its kind. */
export function setFoesXp(party: Party, { name }: Foe, xp: number | undefined): PartyEvent {
  const foes = fightOf(party).foes.map((foe) =>
    stemOf(foe.name) === stemOf(name) ? withFields(foe, { xp }) : foe,
  )
  return quietly(withFightChanged(party, { foes }), `Change the XP for ${stemOf(name)}`)
}

/** A member's attack, once it is logged. */
export function afterBlow(party: Party, foeId: string, entry: Entry): { party: Party; note: Entry } {
  const foe = party.encounters?.fight?.foes.find(({ id }) => id === foeId)
  const { damage } = entry.check!.facts
  if (!foe || typeof damage !== 'number' || !damage) return { party, note: entry }
  const taken = (foe.damage ?? 0) + damage
  const left = foe.hitPoints - taken
  const gmText = `${foe.name} ${left > 0 ? `has ${plural(left, 'hit point')} left` : 'falls'}.`
  return { party: withCombatant(party, foeId, { damage: taken }), note: { ...entry, gmText } }
}

/** A full round's attacks. Damage that is not plain dice is left to the GM. */
export function* strike(
  company: Company,
  { name: striker, attacks }: Combatant,
  target: Combatant,
): Rolling<PartyEvent> {
  const blows: string[] = []
  let total = 0
  for (const { name, toHit, damage } of attacks) {
    if (!(yield* company.travel.fighting.strikes(toHit, target.ac, name))) blows.push(`${name}: a miss.`)
    else if (!answer(() => readDice(damage)).ok) blows.push(`${name}: a hit, for ${damage}.`)
    else {
      const points = Math.max(1, yield* rollDice(damage, 'Damage'))
      total += points
      blows.push(`${name}: ${points} damage.`)
    }
  }
  if (!blows.length) refuse('not-allowed', `${striker} has no attack.`)
  const hurt: PartyEvent = total ? changeHealth(company, target, -total) : { party: company.party, notes: [] }
  const text = sentences(
    ...blows.map(capitalised),
    target.who && hurt.notes[0] && `${target.name}: ${hurt.notes[0].text}`,
  )
  const note = {
    title: `${striker} attacks ${target.name}`,
    text,
    ...(target.who && { characterId: target.id }),
  }
  return { party: hurt.party, characters: hurt.characters, notes: [note] }
}

export function changeHealth(company: Company, each: Combatant, by: number): PartyEvent {
  if (each.who) return changeHitPoints(company, each.who, by)
  if (each.follower) return changeFollowersHitPoints(company, each.follower, by)
  const { hitPoints, damage = 0 } = each.foe!
  // An unhurt foe that is given a higher total is a tougher one.
  return changeCombatant(company.party, each, {
    hitPoints: damage ? hitPoints : Math.max(hitPoints, hitPoints + by),
    damage: Math.max(0, damage - by),
  })
}

/** The best rating among those who still stand, with what has befallen their side. */
export function moraleOf(company: Company): Explained | null {
  const { foes } = fightOf(company.party)
  const standing = foes.filter((foe) => !isBeaten(foe))
  if (!standing.length) return null
  const lost =
    sum(foes.map((foe) => (isBeaten(foe) ? foe.hitPoints : (foe.damage ?? 0)))) /
    sum(foes.map(({ hitPoints }) => hitPoints))
  const odds = standing.length / Math.max(1, onTheirFeet(company).length)
  const term = (label: string, amount: number) => line(label, amount, SOURCE.guide)
  return explained(
    term('Their rating', Math.max(...standing.map(({ morale }) => morale))),
    lost >= 1 / 2
      ? term('Half their hit points lost', -4)
      : lost >= 1 / 4 && term('A quarter of their hit points lost', -2),
    standing.some(({ surprised }) => surprised) && term('Surprised', -2),
    odds <= 1 / 3
      ? term('Outnumbered three to one', -4)
      : odds >= 3 && term('Three to one in their favour', 2),
  )
}

export function* checkMorale(company: Company): Rolling<PartyEvent> {
  const rating = moraleOf(company) ?? refuse('not-allowed', 'No foe is left standing.')
  const roll = yield* dice(2, 10, 'Morale')
  const words = `${roll} against ${rating.value}`
  if (roll <= rating.value)
    return { ...unseenEvent(company.party, `The foes hold: ${words}.`), label: 'Morale' }
  const foes = fightOf(company.party).foes.map((foe) => (isBeaten(foe) ? foe : { ...foe, fled: true }))
  return {
    party: withFightChanged(company.party, { foes }),
    notes: [{ title: 'The foes flee', text: '', gmText: `Morale: ${words}.` }],
  }
}

export const xpWon = ({ foes }: Fight): number => sum(foes.filter(isBeaten).map(({ xp = 0 }) => xp))

/** The experience of the foes who fell or fled is shared by those present. */
export function endFight(company: Company): PartyEvent {
  const fight = fightOf(company.party)
  const party = withEncounters(company.party, { fight: undefined })
  const [fled, fell] = [
    fight.foes.filter(({ fled }) => fled).length,
    fight.foes.filter((foe) => !foe.fled && isBeaten(foe)).length,
  ]
  const ended: Note = {
    title: 'The encounter ends',
    text: sentences(fell > 0 && `${fell} fell.`, fled > 0 && `${fled} fled.`),
    gmText: `${fight.name}.`,
  }
  if (!xpWon(fight) || !company.present.length) return { party, notes: [ended] }
  const award = awardExperience({ ...company, party }, xpWon(fight), false, fight.name)
  return { ...award, notes: [ended, ...award.notes] }
}
