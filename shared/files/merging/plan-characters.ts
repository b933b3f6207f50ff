import { displayName, raceAndClass, SYSTEM_NAMES } from '../../model/describe'
import { characterSchema, type Character } from '../../model/character'
import { refuse } from '../../core/answer'
import { parse } from '../../core/parse'
import type { Incoming } from '../incoming'
import { same } from '../../core/plain-data'
import { repaired, takeEntries, type Kept, type Planning, type Row } from './library'
import { matchesOf } from './matching'
import { merge, type Side } from './merge'
import { characterPolicy } from './policies'
import { worded } from './words'

const asItCame = (character: Kept<Character>) => ({
  merged: character,
  baseline: character,
  differences: [],
  mended: false,
})

/** `stated` is all that a file not written by Trailmark really gave of `arriving`. */
function updateOf(
  stored: Kept<Character>,
  arriving: Kept<Character>,
  stated: unknown,
  key: string,
  planning: Planning,
) {
  if (same(stored, arriving)) return asItCame(arriving)
  const base = planning.shelves.baselines.get(stored.id)?.character
  const mine = repaired(stored, arriving, characterSchema)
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
    mended: mine !== stored,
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
    // Trailmark always writes an id, so a file with none was written by hand and may leave out anything.
    const stated = file.stated?.[index] ?? (character.id ? undefined : arriving)
    const { merged, baseline, differences, mended } = mine
      ? updateOf(mine, arriving, stated, key, planning)
      : asItCame(arriving)
    shelves.characters.put(merged)
    shelves.baselines.put({ id, character: baseline })

    const { log = [] } = file.characters[index]!
    const entries = takeEntries(
      planning,
      log.map((entry) => ({ ...entry, characterId: id })),
    )
    const changed = differences.length > 0 || entries > 0 || mended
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
