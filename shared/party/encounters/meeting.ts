// The start of an encounter: who is met, how far off, who is surprised, and how the foes take it.
import { lookUp, type Bands } from '../../core/bands'
import { dice, type Rolling } from '../../core/dice'
import { rollDice } from '../../core/dice-expression'
import { plural } from '../../core/text'
import {
  bestBy,
  namesOf,
  onTheirFeet,
  withParty,
  type Company,
  type Traveller,
} from '../../model/party/company'
import type { EncounterTable, Fight, Foe } from '../../model/party/encounter'
import { withSecrets } from '../../model/party/journey'
import type { Party } from '../../model/party/party'
import { surroundingsOf, withSurroundings } from '../../model/party/surroundings'
import { sentences, unseenEvent, type PartyEvent } from '../event'
import type { Foes } from './foes'
import { readTable, rollOn } from './table'
import { withEncounters } from './tables'

/** The Dungeon Master Guide's reactions, by how the party acts. */
// prettier-ignore
const REACTIONS = {
  friendly: [[0, 'friendly'], [8, 'indifferent'], [12, 'cautious'], [16, 'threatening'], [19, 'hostile']],
  indifferent: [[0, 'friendly'], [7, 'indifferent'], [12, 'cautious'], [15, 'threatening'], [19, 'hostile']],
  threatening: [[0, 'friendly'], [4, 'cautious'], [10, 'threatening'], [16, 'hostile']],
  hostile: [[0, 'in flight'], [6, 'cautious'], [9, 'threatening'], [13, 'hostile']],
} satisfies Record<string, Bands<string>>
export type Manner = keyof typeof REACTIONS
export const MANNERS = Object.keys(REACTIONS) as Manner[]

export const reactionTo = (manner: Manner, roll: number): string => lookUp<string>(REACTIONS[manner], roll)

/** "Wolf", of "Wolf 3". */
export const stemOf = (name: string): string => name.replace(/ \d+$/, '')

/** They are numbered on from those of that name who are there already. */
export function foesOf(foe: Foes['foe'], count: number, others: Foe[] = []): Foe[] {
  const stem = foe.name.slice(0, 190)
  const last = Math.max(0, ...others.map(({ id }) => Number(id.replace('foe-', '')) || 0))
  const alike = others.filter(({ name }) => stemOf(name) === stem).length
  return Array.from({ length: count }, (_, place) => ({
    ...foe,
    id: `foe-${last + place + 1}`,
    name: count + alike > 1 ? `${stem} ${alike + place + 1}` : stem,
  }))
}

/** At night only those who are `awake` can see it coming. */
export function* meet(company: Company, { count, foe }: Foes, awake?: Traveller[]): Rolling<Fight> {
  const { fighting } = company.travel
  const foes = foesOf(foe, Math.max(1, yield* rollDice(count, 'How many')))
  const isLit = awake && surroundingsOf(company.party).light === 'daylight'
  const scene = isLit ? withParty(company, withSurroundings(company.party, { light: 'moonlight' })) : company
  const alert = awake ?? onTheirFeet(company)
  const { surprised, foesSurprised, feet } = yield* fighting.meeting(scene, alert, foes[0]!)
  const speaker = bestBy(company.present, fighting.charm)
  const reaction = (yield* dice(2, 10, 'Reaction')) - (speaker ? fighting.charm(speaker) : 0)
  return {
    name: foes.length > 1 ? `${foe.name.slice(0, 190)} × ${foes.length}` : foe.name,
    feet,
    reaction: Math.max(-20, Math.min(60, reaction)),
    foes: foesSurprised ? foes.map((each) => ({ ...each, surprised: true })) : foes,
    members: company.present.map((who) => ({
      id: who.id,
      ...((surprised.includes(who) || !alert.includes(who)) && { surprised: true }),
    })),
  }
}

export function meetingInWords({ everyone }: Company, { name, feet = 0, foes, members }: Fight): string {
  const surprised = everyone.filter(({ id }) => members.some((each) => each.id === id && each.surprised))
  return sentences(
    `${name}, at ${plural(feet, 'foot', 'feet')}.`,
    surprised.length > 0 && `Surprised: ${namesOf(surprised)}.`,
    foes[0]?.surprised && 'The foes are surprised.',
  )
}

/** A patrol that is met has done its noticing. */
export function withFight(party: Party, fight: Fight, patrol = false): Party {
  const met = withEncounters(party, { fight })
  return patrol ? withSecrets(met, { noticed: undefined }) : met
}

export const startFight = (company: Company, fight: Fight, patrol = false): PartyEvent => ({
  party: withFight(company.party, fight, patrol),
  notes: [{ title: 'An encounter', text: '', gmText: meetingInWords(company, fight) }],
})

export function* rollOnTable(company: Company, { name, text, patrol }: EncounterTable): Rolling<PartyEvent> {
  const foes = yield* rollOn(readTable(company, text))
  return foes
    ? startFight(company, yield* meet(company, foes), patrol)
    : unseenEvent(company.party, `${name}: nothing comes.`)
}
