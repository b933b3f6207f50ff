// A difference in plain words: "Proficiencies › Hunting › extra slots", from "none" to "1".
import { fieldsOf, isFields } from '../../core/plain-data'
import { capitalised, nameFromId, numeral, withSpecialty } from '../../core/text'
import { adnd2eContent } from '../../games/adnd2e/content'
import { houseRuleChanges } from '../../house-rules/changes'
import { nameIn } from '../../model/definitions/content'
import type { HouseRules } from '../../model/house-rules'
import { isEntry, type Difference, type Side, type Step } from './merge'

export interface Worded {
  /** Names the user's choice, where there is one. */
  key: string
  label: string
  mine: string
  file: string
  /** The change, if the file's side is taken: "14 → 15", "added". */
  change: string
  side: Side
  ask: boolean
}

/** Finds the name of a party's member. */
export type NameOf = (characterId: string) => string

const FIELD_NAMES = new Map(
  Object.entries({
    gmNotes: 'GM’s notes',
    draft: 'unfinished step',
    xp: 'XP',
    ac: 'AC',
    max: 'maximum',
    armorBonus: 'armour bonus',
    specialized: 'specialised',
    exceptionalStrength: 'exceptional Strength',
    definitions: 'house rules carried',
    secret: 'GM’s secret',
  }),
)

const fieldName = (key: string) =>
  FIELD_NAMES.get(key) ??
  key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/[-.]/g, ' ')

const shortened = (text: string) => (text.length > 160 ? `${text.slice(0, 160)}…` : text)

function entryName(entry: unknown, nameOf: NameOf): string {
  if (!isFields(entry)) return String(entry)
  const text = (key: string) => (typeof entry[key] === 'string' ? entry[key] : '')
  if (text('characterId')) return nameOf(text('characterId'))
  if (text('name')) return text('name')
  if (text('id')) return withSpecialty(nameIn(adnd2eContent(), 'proficiency', text('id')), text('specialty'))
  return text('reason') || text('note') || nameFromId(text('on') || text('problem'))
}

const NAMING = new Set([
  'id',
  'characterId',
  'name',
  'specialty',
  'on',
  'problem',
  'reason',
  'kind',
  'entryId',
  'uid',
  'system',
])

function inWords(value: unknown, step: Step | undefined, nameOf: NameOf): string {
  if (value === undefined || value === null || value === '') return 'none'
  if (step === 'portrait') return 'a picture'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return numeral(value)
  if (typeof value === 'string') return step === 'race' ? capitalised(value) : value
  if (Array.isArray(value)) {
    const words = value.map(
      (each) => (isFields(each) && entryName(each, nameOf)) || inWords(each, undefined, nameOf),
    )
    return words.join(', ') || 'none'
  }
  if (step === 'journey' && isFields(value)) {
    const { day = 1, clock = 0, miles = 0, food = 0, water = 0 } = value as Record<string, number>
    const time = [Math.floor(clock / 60) % 24, clock % 60]
      .map((part) => String(part).padStart(2, '0'))
      .join(':')
    return `day ${day}, ${time}, ${Math.round(miles)} miles, food ${Math.round(food)}, water ${Math.round(water)}`
  }
  return [...fieldsOf(value)]
    .filter(([key]) => !NAMING.has(key))
    .map(([key, each]) => `${fieldName(key)} ${inWords(each, key, nameOf)}`)
    .join(', ')
}

export function worded(
  { key, path, side, ask, ...sides }: Difference,
  nameOf: NameOf = () => 'A member',
): Worded {
  const steps = path.map((step, index) => {
    if (typeof step !== 'string') return entryName(step.entry, nameOf)
    return index === 0 || path[0] === 'abilities' ? capitalised(fieldName(step)) : fieldName(step)
  })
  const entry = isEntry(path)
  const details = (value: unknown) => (entry && !isFields(value) ? '' : inWords(value, path.at(-1), nameOf))
  let [mine, file] = [details(sides.mine), details(sides.file)]
  // Two long texts are shown from where they part.
  let start = 0
  while (start < mine.length && mine[start] === file[start]) start++
  if (start > 100) [mine, file] = [`…${mine.slice(start - 30)}`, `…${file.slice(start - 30)}`]
  if (path[0] === 'houseRules')
    [mine, file] = [
      'as they are',
      houseRuleChanges((sides.mine ?? {}) as HouseRules, sides.file as HouseRules).join('; ') ||
        'the same in effect',
    ]
  if (path[0] === 'portrait' && sides.mine) file = 'another picture'

  const said = (value: unknown, words: string) =>
    shortened(!entry ? words : value === undefined ? 'not listed' : words || 'listed')
  const brief = path[0] === 'gear' || path[0] === 'definitions' || file.length > 60
  const added = file && !brief ? `added (${file})` : 'added'
  ;[mine, file] = [said(sides.mine, mine), said(sides.file, file)]
  const change =
    entry && sides.mine === undefined
      ? added
      : entry && sides.file === undefined
        ? 'removed'
        : `${mine} → ${file}`
  return { key, label: shortened(steps.join(' › ')), mine, file, change, side, ask }
}
