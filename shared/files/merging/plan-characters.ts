import { displayName, raceAndClass, SYSTEM_NAMES } from '../../character/describe'
import { characterSchema, type Character } from '../../character/schema'
import { refuse } from '../../core/answer'
import { parse } from '../../core/parse'
import type { Incoming } from '../incoming'
import { same } from '../plain-data'
import { takeEntries, type Kept, type Planning, type Row } from './library'
import { matchesOf } from './matching'
import { merge, type Side } from './merge'
import { characterPolicy } from './policies'
import { worded } from './words'

/** `stated` is what a spreadsheet or Roll20 really gave of `arriving`. */
function updateOf(
  mine: Kept<Character>,
  arriving: Kept<Character>,
  stated: unknown,
  key: string,
  planning: Planning,
) {
  const base = planning.shelves.baselines.get(mine.id)?.character
  const whole = { merged: arriving, baseline: arriving, differences: [] }
  if (same(mine, arriving) || !characterSchema.safeParse(mine).success) return whole
  if (mine.system !== arriving.system) {
    refuse(
      'bad-input',
      `${displayName(arriving)} is made for ${SYSTEM_NAMES[arriving.system]}, but has the id of ${displayName(mine)}, who is made for ${SYSTEM_NAMES[mine.system]}. Remove the id from the file.`,
    )
  }
  const file = stated ?? arriving
  const policy = characterPolicy({ hasBaseline: Boolean(base), partial: Boolean(stated) })
  const chosen = (difference: string) => planning.choices.get(key + difference) as Side | undefined
  const { merged, differences } = merge({ base, mine, file }, policy, chosen)
  // A class that came with no level starts at the first.
  const levelled = { ...merged, classes: merged.classes.map((each) => ({ ...each, level: each.level ?? 1 })) }
  if (differences.length) parse(characterSchema, levelled, `${displayName(mine)} cannot be updated so`)
  return {
    merged: levelled,
    // What this file is silent about stays as the last one had it.
    baseline: base ? merge({ base, mine: base, file }, policy, () => 'file').merged : arriving,
    differences: differences.map((each) => ({ ...worded(each), key: key + each.key })),
  }
}

/** Shelves one file's characters. Gives a row for each, and each as it will be stored. */
export function planCharacters(file: Incoming, fileKey: string, planning: Planning) {
  const { shelves, choices, newId } = planning
  const arrivals = file.characters.map(({ log, redacted, ...character }) => character as Character)
  const matches = matchesOf(arrivals, shelves)

  return arrivals.map((character, index) => {
    const key = `${fileKey}/${index}`
    const namesake = character.id ? undefined : matches[index]
    const mine = namesake && choices.get(key) === 'new' ? undefined : matches[index]
    const id = mine?.id ?? character.id ?? newId()
    const arriving = { ...character, id }
    const { merged, baseline, differences } = mine
      ? updateOf(mine, arriving, file.stated?.[index], key, planning)
      : { merged: arriving, baseline: arriving, differences: [] }
    shelves.characters.put(merged)
    shelves.baselines.put({ id, character: baseline })

    const { log = [], redacted = file.party?.redacted ?? false } = file.characters[index]!
    const entries = takeEntries(
      planning,
      log.map((entry) => ({ ...entry, characterId: id })),
      redacted,
    )
    const changed = differences.length > 0 || entries > 0 || (merged === arriving && !same(merged, mine))
    const row: Row = {
      key,
      name: displayName(merged),
      line: raceAndClass(merged),
      outcome: !mine ? 'new' : shelves.characters.isBinned(id) ? 'unbinned' : changed ? 'update' : 'same',
      ...(namesake && { namesake: displayName(namesake) }),
      differences,
      entries,
    }
    return { row, character: merged }
  })
}
