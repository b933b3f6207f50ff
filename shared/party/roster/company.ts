import { contentFor, gameOf, GAMES, settingOf, sheetOf } from '../../games'
import type { Character } from '../../model/character'
import { displayName } from '../../model/describe'
import { NO_HOUSE_RULES } from '../../model/house-rules'
import { followersOf, type Company, type Traveller } from '../../model/party/company'
import type { Member, Party } from '../../model/party/party'

const firstName = (character: Character) => displayName(character).split(/\s+/)[0]!

/** A party that lists no members, as a file may, is made of the characters given. */
export function companyOf(party: Party, characters: readonly Character[]): Company {
  const byId = new Map(characters.map((character, place) => [character.id ?? `#${place}`, character]))
  const members: Member[] = party.members ?? [...byId.keys()].map((characterId) => ({ characterId }))
  const system = party.system ?? characters[0]?.system ?? Object.values(GAMES)[0]!.system
  const setting = settingOf(party)
  const { travel } = setting?.system === system ? setting : gameOf({ system })
  const rules = party.houseRules ?? NO_HOUSE_RULES
  const bearers = new Map<string, number>()
  for (const name of characters.map(firstName)) bearers.set(name, (bearers.get(name) ?? 0) + 1)

  const everyone = members.flatMap((member): Traveller[] => {
    const character = byId.get(member.characterId)
    if (!character) return []
    const first = firstName(character)
    const name = bearers.get(first) === 1 && first.toLowerCase() !== 'the' ? first : displayName(character)
    const [sheet, content] = [sheetOf(character, rules), contentFor(character, rules)]
    return [{ id: member.characterId, name, member, character, sheet, content, roller: character }]
  })
  const present = everyone.filter(
    ({ member, character, sheet }) =>
      !member.absent && character.system === system && sheet.hitPoints.state !== 'dead',
  )
  const content = gameOf({ system }).content(
    rules,
    undefined,
    setting?.system === system ? setting.layer : undefined,
  )
  return { party, system, travel, rules, content, everyone, present, followers: followersOf(party, present) }
}
