// A difference in plain words: "Proficiencies › Hunting › extra slots", from "none" to "1".
import { fieldsOf, isFields, type Fields } from '../../core/plain-data'
import { capitalised, nameFromId, numeral, withSpecialty } from '../../core/text'
import { GAMES } from '../../games'
import { houseRuleChanges } from '../../house-rules/changes'
import { bonusesInWords, differencesBetween } from '../../house-rules/describe'
import type { Bonus } from '../../model/bonus'
import type { Character, System } from '../../model/character'
import { KINDS, nameIn, type Content, type Definition, type Kind } from '../../model/definitions/content'
import type { Game } from '../../model/game'
import { priceText } from '../../model/gear/coins'
import type { HouseRules } from '../../model/house-rules'
import { endingInWords } from '../../model/ongoing'
import { dayAndTime, timeOf } from '../../model/party/clock'
import { itemKeyStem } from '../../model/sheet'
import type { Difference } from './exchange'
import { isEntry, type PathPart } from './merge'
import type { PreviewLine } from './preview'

/** Where the names behind ids are found. */
export interface Words {
  game: Game
  content: Content
  items: { uid?: string; name: string }[]
  memberName(characterId: string): string
}

export function characterWords(mine: Character, file: Character, rules: HouseRules): Words {
  const game = GAMES[mine.system] as Game
  const [ours, theirs] = [mine, file].map(({ definitions }) => game.content(rules, definitions)) as [
    Content,
    Content,
  ]
  const either = (kind: Kind) => [kind, new Map<string, unknown>([...theirs[kind], ...ours[kind]])]
  const content = ours === theirs ? ours : Object.fromEntries((Object.keys(KINDS) as Kind[]).map(either))
  return { game, content, items: [...(mine.gear ?? []), ...(file.gear ?? [])], memberName: () => 'A member' }
}

export function partyWords(system: System, memberName: Words['memberName']): Words {
  const game = GAMES[system] as Game
  return { game, content: game.content(), items: [], memberName }
}

const FIELD_NAMES = new Map(
  Object.entries({
    gmNotes: 'GM’s notes',
    draft: 'unfinished step',
    xp: 'XP',
    ac: 'AC',
    max: 'maximum',
    armorBonus: 'armour bonus',
    armorType: 'kind of armour',
    specialized: 'specialised',
    exceptionalStrength: 'exceptional Strength',
    definitions: 'house rules carried',
    declined: 'versions turned down',
    secret: 'GM’s secret',
    levels: 'order of levels',
    secondsLeft: 'time left',
    crossClassRanks: 'cross-class ranks',
    id: 'catalogue entry',
    tags: 'counts as',
    slot: 'worn on',
  }),
)

const spaced = (key: string) =>
  key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/[-.:]/g, ' ')

const fieldName = (key: string) => FIELD_NAMES.get(key) ?? spaced(key)

export const shortened = (text: string, most = 160): string =>
  text.length > most ? `${text.slice(0, most)}…` : text

/** The kind of definition that the ids in a list name. */
const KIND_IN: Record<string, Kind> = {
  classes: 'class',
  proficiencies: 'proficiency',
  weaponProficiencies: 'item',
  feats: 'feat',
  features: 'feature',
  conditions: 'condition',
}

/** The number that an adjustment is on: "Long sword, THAC0". */
function numberName(key: string, { items }: Words): string {
  const item = items.find(({ uid }) => uid && key.startsWith(itemKeyStem(uid)))
  const figure = spaced(item ? key.slice(itemKeyStem(item.uid!).length) : key.replace(/^item\..*\./, ''))
  const words = figure.replace(/\b(thac0|ac)\b/g, (each) => each.toUpperCase())
  return item ? `${item.name}, ${words}` : capitalised(words)
}

function entryName(entry: unknown, list: PathPart | undefined, words: Words): string {
  if (!isFields(entry))
    return list === 'languages' || list === 'domains' ? String(entry) : nameFromId(String(entry))
  const text = (key: string) => (typeof entry[key] === 'string' ? entry[key] : '')
  if (text('characterId')) return words.memberName(text('characterId'))
  if (text('on')) return `${numberName(text('on'), words)} (${text('reason')})`
  if (text('problem')) return text('note') || nameFromId(text('problem').split(':')[0]!)
  if ('name' in entry) return withSpecialty(text('name') || 'Unnamed', text('specialty'))
  const kind =
    list === 'inEffect'
      ? (text('kind') as Kind)
      : Object.hasOwn(KIND_IN, String(list)) && KIND_IN[String(list)]
  return withSpecialty(
    kind ? nameIn(words.content, kind, text('id')) : nameFromId(text('id')),
    text('specialty'),
  )
}

function partName(path: PathPart[], depth: number, words: Words): string {
  const [part, parent] = [path[depth]!, path[depth - 1]]
  if (typeof part !== 'string') return entryName(part.entry, parent, words)
  if (parent === 'usesSpent') return nameIn(words.content, 'feature', part)
  const isHeading = depth === 0 || parent === 'abilities' || parent === 'abilityDamage'
  return isHeading ? capitalised(fieldName(part)) : fieldName(part)
}

/** "Ranger 1–4, rogue 5; level 4 raises Strength". */
function levelsInWords(levels: Fields[], { content }: Words): string {
  const runs = levels.flatMap((each, below) => {
    if (levels[below + 1]?.class === each.class) return []
    const first = levels.findLastIndex((other, place) => place < below && other.class !== each.class) + 2
    return `${nameIn(content, 'class', String(each.class))} ${first <= below ? `${first}–` : ''}${below + 1}`
  })
  const raises = levels.flatMap(({ raised }, below) =>
    raised === undefined
      ? []
      : `level ${below + 1} ${raised ? `raises ${capitalised(String(raised))}` : 'has a raise to take'}`,
  )
  return [runs.join(', '), ...raises].join('; ')
}

function journeyInWords(journey: Fields): string {
  const {
    day = 1,
    clock = 0,
    miles = 0,
    milesToday = 0,
    food = 0,
    water = 0,
  } = journey as Record<string, number>
  const around = [...fieldsOf(journey.conditions)].flatMap(([name, value]) =>
    value ? spaced(value === true ? name : String(value)) : [],
  )
  const rolls =
    Array.isArray(journey.attempts) && journey.attempts.length ? [`${journey.attempts.length} rolled`] : []
  const figures = [`${numeral(miles + milesToday)} miles`, `food ${numeral(food)}`, `water ${numeral(water)}`]
  return [`day ${day}`, timeOf(clock), ...figures, ...around, ...rolls].join(', ')
}

/** Said in the entry's name, or of use only to the app. */
const UNSAID = /^(u?id|characterId|entryId|secretRoll|name|specialty|on|problem|reason|kind|system|extent)$/

const MOMENTS = ['clock', 'madeAt', 'searchedUntil']

/** Fields whose value is the id of something. */
const KIND_OF: Record<string, Kind> = { race: 'race', class: 'class', id: 'item' }

function inWords(value: unknown, path: PathPart[], words: Words): string {
  const { game, content } = words
  const field = typeof path.at(-1) === 'string' ? String(path.at(-1)) : ''
  if (value === undefined || value === null || value === '') return 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') {
    if (field === 'secondsLeft') return endingInWords({ secondsLeft: value }, game.roundSeconds)
    if (MOMENTS.includes(field)) return dayAndTime(value)
    return field === 'paid' ? priceText(value) : numeral(value)
  }
  if (typeof value === 'string') {
    if (field === 'portrait') return 'a picture'
    if (field === 'markedBy') return words.memberName(value)
    if (Object.hasOwn(KIND_OF, field)) return nameIn(content, KIND_OF[field]!, value)
    return field === 'quality' || field === 'procedure' ? spaced(value) : value
  }
  if (Array.isArray(value)) {
    if (!value.length) return 'none'
    if (field === 'bonuses' && path[0] === 'gear') return bonusesInWords(value as Bonus[], game, content)
    if (field === 'jobs') return value.map(spaced).join(', ')
    if (field === 'lostTo') return value.map(words.memberName).join(', ')
    if (path.length === 1 && field === 'levels' && value.every(isFields)) return levelsInWords(value, words)
    const each = (entry: unknown) => {
      if (!isFields(entry) || field !== 'classes') return inWords(entry, [...path, ''], words)
      return `${entryName(entry, field, words)} (${inWords(entry, [...path, ''], words)})`
    }
    return value.map(each).join(', ')
  }
  if (field === 'journey' && path.length === 1) return journeyInWords(value as Fields)
  return [...fieldsOf(value)]
    .filter(([key]) => !UNSAID.test(key) && !(key === 'note' && path[0] === 'waivers'))
    .map(([key, each]) => `${fieldName(key)} ${inWords(each, [...path, key], words)}`)
    .join(', ')
}

/** Two versions of a carried definition, by the fields in which they differ. */
function definitionsInWords({ path, mine, file }: Difference, { game, content }: Words): [string, string] {
  const kind = (Object.keys(KINDS) as Kind[]).find((each) => KINDS[each].list === path.at(-2))
  const canCompare =
    kind &&
    mine &&
    file &&
    game.forms(content)[kind] &&
    ((mine as Fields).system ?? game.system) === game.system
  const fields = canCompare
    ? differencesBetween(game, kind, mine as Definition, file as Definition, content)
    : []
  const side = (which: 'mine' | 'table') =>
    fields.map((each) => `${each.label.toLowerCase()} ${each[which] || 'none'}`).join(', ')
  return [side('mine'), side('table')]
}

function bothInWords(difference: Difference, words: Words): [mine: string, file: string] {
  const { path, mine, file } = difference
  if (path[0] === 'portrait' && mine && file) return ['a picture', 'another picture']
  if (path[0] === 'definitions' && isEntry(path)) return definitionsInWords(difference, words)
  if (path[0] === 'houseRules') {
    const changes = houseRuleChanges((mine ?? {}) as HouseRules, (file ?? {}) as HouseRules)
    return ['as they are', changes.join('; ') || 'the same in effect']
  }
  const details = (value: unknown) => (isEntry(path) && !isFields(value) ? '' : inWords(value, path, words))
  const [here, there] = [details(mine), details(file)]
  // Two long texts are shown from where they part.
  let start = 0
  while (start < here.length && here[start] === there[start]) start++
  return start > 100 ? [`…${here.slice(start - 30)}`, `…${there.slice(start - 30)}`] : [here, there]
}

export function worded(difference: Difference, rowKey: string, words: Words): PreviewLine {
  const { key, path, side, ask } = difference
  const entry = isEntry(path)
  const [here, there] = bothInWords(difference, words)
  function said(value: unknown, details: string) {
    if (!entry) return shortened(details, path[0] === 'houseRules' ? 2000 : undefined)
    if (value === undefined) return 'not listed'
    if (path[0] !== 'gear') return shortened(details || 'listed')
    const { secret, ...open } = value as Fields
    return secret
      ? shortened(`listed, with the GM’s secret (${inWords(secret, [...path, 'secret'], words)})`)
      : shortened(inWords(open, path, words) || 'listed')
  }
  const [mine, file] = [said(difference.mine, here), said(difference.file, there)]
  const added = there && path[0] !== 'gear' && there.length <= 60 ? `added (${there})` : 'added'
  const comesOrGoes =
    entry && (difference.mine === undefined ? added : difference.file === undefined && 'removed')
  const label = shortened(path.map((_, depth) => partName(path, depth, words)).join(' › '))
  return { key: `${rowKey}:${key}`, label, mine, file, change: comesOrGoes || `${mine} → ${file}`, side, ask }
}
