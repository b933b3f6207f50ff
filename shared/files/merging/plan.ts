// What an import would do. The preview shows its rows, and one command stores its writes.
import { displayName, SYSTEM_NAMES } from '../../model/describe'
import type { HouseRules } from '../../model/house-rules'
import { at, type Incoming } from '../incoming'
import { same } from '../../core/plain-data'
import { rulesAmong, shelvesOf, systemOf, type Library, type Planning } from './library'
import { otherRulesOf } from './other-rules'
import { planCharacters, type PlannedCharacter } from './plan-characters'
import { planParty, withMembers } from './plan-party'
import { planRules } from './plan-rules'
import type { PreviewRow } from './preview'

export interface ImportOptions extends Pick<Planning, 'choices' | 'newId'> {
  /** The party that characters join, unless they come in a party of their own. */
  joinParty?: string
  /** The party that takes a house-rules file. Without one, the table does. */
  rulesParty?: string
}

export interface ImportPlan {
  rows: PreviewRow[]
  warnings: string[]
  writes: Omit<Library, 'houseRules' | 'binned'> & { houseRules?: HouseRules }
  /** What to show afterwards. */
  first?: { kind: 'character' | 'party'; id: string }
}

/** Later files see what earlier ones did, so the same file twice makes no copy. Throws a Refusal. */
export function planImport(
  files: Incoming[],
  library: Library,
  { joinParty, rulesParty, ...options }: ImportOptions,
): ImportPlan {
  const shelves = shelvesOf(library)
  const planning = { ...options, shelves, rulesFor: rulesAmong(library.parties, library.houseRules) }
  const warnings: string[] = []
  const loose: PlannedCharacter[] = []
  let { houseRules } = library
  let first: ImportPlan['first']

  function planFile(file: Incoming, key: string): PreviewRow[] {
    if (file.houseRules) {
      const party = shelves.parties.get(rulesParty)
      const [mine, line] = party
        ? [party.houseRules ?? {}, `For ${displayName(party)}`]
        : [houseRules, 'For characters in no party']
      const { row, merged } = planRules(file, mine, line, key, planning)
      if (!party) houseRules = merged
      else if (merged !== mine) shelves.parties.put({ ...party, houseRules: merged })
      return [row]
    }
    const planned = planCharacters(file, key, planning)
    const characters = planned.flatMap(({ character }) => character ?? [])
    const rows = planned.map(({ row }) => row)
    if (!file.party) {
      planned.forEach((each) => loose.push(each))
      return rows
    }
    const { row, party } = planParty(file.party, characters, key, planning)
    first ??= { kind: 'party', id: party.id }
    return [row, ...rows]
  }
  const rows = files.flatMap((file, index) => at(file.name, () => planFile(file, String(index))))

  const newcomers = loose.flatMap(({ character }) => character ?? [])
  const joined = shelves.parties.get(joinParty)
  if (joined && newcomers.length) {
    shelves.parties.put(withMembers(joined, newcomers))
    first ??= { kind: 'party', id: joined.id }
    for (const stranger of newcomers.filter(({ system }) => system !== systemOf(joined))) {
      warnings.push(
        `${displayName(stranger)} is made for ${SYSTEM_NAMES[stranger.system]}, and so is imported but does not join ${displayName(joined)}.`,
      )
    }
  }
  if (newcomers[0]) first ??= { kind: 'character', id: newcomers[0].id }

  // Only now is it known which party each is in, and what its rules are.
  const rulesFor = rulesAmong(shelves.parties.all(), houseRules)
  for (const { row, character, madeUnder } of loose)
    if (character && madeUnder) row.otherRules = otherRulesOf(character, madeUnder, rulesFor(character.id))

  const writes = {
    characters: shelves.characters.writes(),
    baselines: shelves.baselines.writes(),
    parties: shelves.parties.writes(),
    journal: shelves.journal.writes(),
    ...(!same(houseRules, library.houseRules) && { houseRules }),
  }
  return { rows, warnings, writes, ...(first && { first }) }
}
