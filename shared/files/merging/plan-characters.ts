import { refuse } from '../../core/answer'
import { parse } from '../../core/parse'
import { same, type Fields } from '../../core/plain-data'
import { circlesIn, refuseFaults } from '../../house-rules/faults'
import { characterSchema, type Character } from '../../model/character'
import { displayName, raceAndClass, SYSTEM_NAMES } from '../../model/describe'
import type { HouseRules } from '../../model/house-rules'
import type { Exchange } from '../formats'
import { everyCharacterOf, type Incoming } from '../incoming'
import { asItLeaves } from '../sending'
import { CHARACTER } from './anatomy'
import { soundBaseline } from './baseline'
import { takeEntries } from './entries'
import { firstBaseline, received } from './exchange'
import { answering, repaired, type Kept, type Planning } from './library'
import { matchesOf } from './matching'
import { characterPolicy } from './policies'
import { outcomeOf, type PreviewRow } from './preview'
import { withKnownUids } from './same-items'
import { characterWords, worded } from './words'

interface ArrivingCharacter {
  record: Kept<Character>
  stated?: Fields
  exchange?: Exchange
}

function updateOf(stored: Kept<Character>, arriving: ArrivingCharacter, key: string, planning: Planning) {
  const { id, system } = arriving.record
  const sound = same(stored, arriving.record) ? stored : repaired(stored, arriving.record, characterSchema)
  if (sound.system !== system) {
    refuse(
      'bad-input',
      `${displayName(arriving.record)} is made for ${SYSTEM_NAMES[system]}, but has the id of ${displayName(sound)}, who is made for ${SYSTEM_NAMES[sound.system]}. Remove the id from the file.`,
    )
  }
  const rules = planning.rulesFor(id)
  const baseline = soundBaseline(id, planning.shelves.baselines.get(id), CHARACTER)
  const isExport = arriving.exchange && !arriving.stated
  const mine = isExport ? asItLeaves(sound, rules) : sound
  const record = isExport ? arriving.record : withKnownUids(arriving.record, mine, baseline.imported)
  const stated = arriving.stated === arriving.record ? record : arriving.stated

  const { merged, differences, ...rest } = received(mine, { ...arriving, record, stated }, baseline, {
    ...answering(planning, key),
    anatomy: CHARACTER,
    policyFor: (standing, preferred) => characterPolicy(stated ?? record, standing, preferred),
  })
  // A class that came with no level starts at the first.
  const levelled = { ...merged, classes: merged.classes.map((each) => ({ ...each, level: each.level ?? 1 })) }
  if (differences.length) {
    const what = `${displayName(mine)} cannot be updated so`
    refuseFaults(circlesIn(parse(characterSchema, levelled, what).definitions ?? {}), what)
  }
  const words = characterWords(mine, record, rules)
  return {
    ...rest,
    character: same(levelled, mine) ? sound : levelled,
    lines: differences.map((each) => worded(each, key, words)),
    mended: sound !== stored,
  }
}

const asItCame = (arriving: ArrivingCharacter) => ({
  character: arriving.record,
  baseline: firstBaseline(arriving, CHARACTER),
  lines: [],
  older: false,
  mended: false,
})

const skipped = (character: Character, key: string, tickKey: string): PreviewRow => ({
  key,
  tickKey,
  name: displayName(character),
  line: '',
  outcome: 'skipped',
  differences: [],
  entries: 0,
})

export interface PlannedCharacter {
  row: PreviewRow
  /** As it will be stored. Absent for a row that is left out. */
  character?: Kept<Character>
  madeUnder?: HouseRules
}

/** Shelves one file's characters. */
export function planCharacters(file: Incoming, fileKey: string, planning: Planning): PlannedCharacter[] {
  const { shelves, choices, newId } = planning
  const all = everyCharacterOf(file)
  const stated = file.stated?.concat((file.doubtful ?? []).map((each) => each.stated))
  const arrivals = all.map(({ log, redacted, exchange, ...character }) => character as Character)
  const matches = matchesOf(arrivals, shelves)

  return arrivals.map((given, index) => {
    const { log = [], exchange } = all[index]!
    const key = `${fileKey}/${index}`
    const tickKey = stated && all.length > 1 ? `${key}/tick` : undefined
    if (tickKey && (choices.get(tickKey) ?? (index < file.characters.length ? 'take' : 'skip')) === 'skip')
      return { row: skipped(given, key, tickKey) }
    const namesake = given.id ? undefined : matches[index]
    const mine = namesake && choices.get(key) === 'new' ? undefined : matches[index]
    const id = mine?.id ?? given.id ?? newId()
    const record = { ...given, id }
    // Trailmark always writes an id, so a file with none was written by hand and may leave out anything.
    const arriving = { record, exchange, stated: stated?.[index] ?? (given.id ? undefined : record) }
    const { character, baseline, lines, older, mended } = mine
      ? updateOf(mine, arriving, key, planning)
      : asItCame(arriving)

    const own = log.map((entry) => ({ ...entry, characterId: id }))
    const entries = takeEntries(planning, own, baseline, key)
    shelves.characters.put(character)
    shelves.baselines.put(entries.baseline)

    const differences = [...lines, ...entries.questions]
    const changed = differences.length > 0 || entries.count > 0 || mended
    const row: PreviewRow = {
      key,
      name: displayName(character),
      line: raceAndClass(character),
      outcome: outcomeOf({ isNew: !mine, isBinned: shelves.characters.isBinned(id), changed, older }),
      ...(namesake && { namesake: displayName(namesake) }),
      ...(older && { older }),
      ...(tickKey && { tickKey }),
      differences,
      entries: entries.count,
    }
    return { row, character, madeUnder: exchange?.madeUnder }
  })
}
