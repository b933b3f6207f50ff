// Damage and healing, typed into the roster.
import { healCompanion, hurtCompanion } from '../../character/commands/companions'
import { heal, takeDamage } from '../../character/commands/health'
import { refuse } from '../../core/answer'
import { withFields } from '../../core/plain-data'
import { numeral } from '../../core/text'
import { editing, sheetOf } from '../../games'
import type { Character } from '../../model/character'
import { displayName } from '../../model/describe'
import { hasFallen, type Company, type Following, type Traveller } from '../../model/party/company'
import { noted, sentences, type PartyEvent } from '../event'
import { statBlockOf } from './followers'

const MOST_POINTS = 10_000

/** "−6" is damage, "+4" is healing, and a bare "12" is the new total. Gives the change. */
export function readChange(typed: string, current: number): number {
  const [, sign, digits] = /^\s*([+\-−–]?)\s*(\d{1,5})\s*$/.exec(typed) ?? []
  if (!digits || Number(digits) > MOST_POINTS)
    refuse('bad-input', 'Type −6 for damage, +4 for healing, or the new total, up to 10,000.')
  return !sign ? Number(digits) - current : sign === '+' ? Number(digits) : 0 - Number(digits)
}

const changeInWords = (name: string, change: number) =>
  change < 0 ? `${name} takes ${-change} damage` : `${name} heals ${change}`

/** "12 of 30 hit points", and any state that they bring. */
function healthInWords({ rules }: Company, character: Character): string {
  const { current, max, state } = sheetOf(character, rules).hitPoints
  return `${numeral(current)} of ${max.value} hit points${state ? `, and ${state}` : ''}.`
}

export function changeHitPoints(company: Company, who: Traveller, change: number): PartyEvent {
  const { character, told } = (change < 0 ? takeDamage(-change) : heal(change))(
    editing(who.character, company.rules),
  )
  const healed = (who.character.hitPoints?.damage ?? 0) - (character.hitPoints?.damage ?? 0)
  const title = changeInWords(who.name, change < 0 ? change : healed)
  const text = sentences(healthInWords(company, character), told)
  return { party: company.party, notes: [{ title, text, characterId: who.id }], characters: [character] }
}

/** Undefined for one that has no stat block. */
export function healthOf(
  company: Company,
  follower: Following,
): { current: number; max: number } | undefined {
  const { owner } = follower
  if (owner) {
    const { sheet } = company.everyone.find(({ id }) => id === owner.id)!
    const { current, max } = sheet.companions.find(({ uid }) => uid === owner.uid)!.hitPoints
    return { current, max: max.value }
  }
  const block = statBlockOf(company, follower)
  return block && { current: block.hitPoints - (follower.damage ?? 0), max: block.hitPoints }
}

export function changeFollowersHitPoints(company: Company, follower: Following, change: number): PartyEvent {
  const { party, everyone, rules } = company
  const title = changeInWords(displayName(follower), change)
  const { owner } = follower
  if (owner) {
    const { character } = everyone.find(({ id }) => id === owner.id)!
    const command = change < 0 ? hurtCompanion(owner.uid, -change) : healCompanion(owner.uid, change)
    return { ...noted(party, title), characters: [command(editing(character, rules)).character] }
  }
  const hurt = withFields(follower, { damage: Math.max(0, (follower.damage ?? 0) - change) || undefined })
  // One stands for a whole row. When that one falls, the next steps up.
  const left = change < 0 && hasFallen(company, hurt) ? (follower.count ?? 1) - 1 : 0
  const after = left ? withFields(follower, { count: left, damage: undefined }) : hurt
  const followers = party.followers?.map((each) => (each.id === follower.id ? after : each))
  return noted({ ...party, followers }, title, left ? `One falls, which leaves ${left}.` : '')
}
