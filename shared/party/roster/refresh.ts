// Members' sheets as the journey wears on them. The forecast plays thousands of days, so a sheet is worked out
// once for each state that changes its numbers, and its hit points and weight are brought up to date.
import { sum } from '../../core/explained'
import { remembered } from '../../core/remembered'
import { sheetOf } from '../../games'
import type { Character } from '../../model/character'
import { weightLines } from '../../model/gear/carrying'
import type { HouseRules } from '../../model/house-rules'
import { followersOf, type Company, type Traveller } from '../../model/party/company'
import type { SheetBase } from '../../model/sheet'
import { withWoundsOf } from '../../model/sheet-reuse'

interface Known {
  roller: Character
  sheet: SheetBase
  pounds: number
}

/** A character and all the later states that this module has made of it share one store. */
const storeOf = remembered<Character, HouseRules, { known: Map<string, Known[]> }>(() => ({
  known: new Map(),
}))

const poundsOn = (character: Character) => sum(weightLines(character).map((each) => (each ? each.amount : 0)))

/** All that a journey changes, besides wounds and weight. */
const stateOf = ({ conditions, inEffect, abilityDamage, usesSpent, spells, companions, gear }: Character) =>
  JSON.stringify([
    conditions?.map(({ id, times }) => [id, times]),
    inEffect?.map(({ id }) => id),
    abilityDamage,
    usesSpent,
    spells?.map(({ cast }) => cast ?? 0),
    companions?.map(({ damage }) => damage),
    gear?.filter(({ kind, quantity }) => kind === 'ammunition' && quantity === 0).length,
  ])

const loadAt = ({ loadLimits }: SheetBase, pounds: number) =>
  loadLimits.filter((limit) => pounds > limit).length

/** `character` differs from the member's own only in what a journey changes. */
export function refreshed(who: Traveller, character: Character, rules: HouseRules): Traveller {
  const { known } = storeOf(who.roller, rules)
  const key = stateOf(character)
  const alike = known.get(key) ?? known.set(key, []).get(key)!
  const pounds = poundsOn(character)
  for (const { roller, sheet, pounds: then } of alike) {
    const wounded = withWoundsOf(character, sheet)
    const weight = { ...sheet.weight, value: sheet.weight.value + pounds - then }
    if (wounded && loadAt(sheet, weight.value) === loadAt(sheet, sheet.weight.value))
      return { ...who, character, roller, sheet: { ...wounded, weight } }
  }
  const sheet = sheetOf(character, rules)
  alike.push({ roller: character, sheet, pounds })
  storeOf(character, rules).known = known
  return { ...who, character, roller: character, sheet }
}

/** One who has died is present no longer. */
export function withCharacter(company: Company, id: string, character: Character): Company {
  const before = company.everyone.find((who) => who.id === id)!
  if (before.character === character) return company
  const after = refreshed(before, character, company.rules)
  const swap = (who: Traveller) => (who === before ? after : who)
  const present = company.present.map(swap).filter(({ sheet }) => sheet.hitPoints.state !== 'dead')
  const followers = after.sheet.companions.length ? followersOf(company.party, present) : company.followers
  return { ...company, everyone: company.everyone.map(swap), present, followers }
}

export const changedSince = (before: Company, { everyone }: Company): Character[] =>
  everyone.flatMap(({ character }, place) =>
    character === before.everyone[place]!.character ? [] : character,
  )
