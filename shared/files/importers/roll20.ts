// Roll20's AD&D 2E sheet, as the VTT Enhancement Suite exports it (schema versions 2 and 3).
import { z } from 'zod'
import { answer, refuse } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { parse } from '../../core/parse'
import { isFields, type Fields } from '../../core/plain-data'
import { listed, plural } from '../../core/text'
import { adnd2eContent } from '../../games/adnd2e/content'
import type { Contents } from '../incoming'
import { refuseKind } from '../unread-kinds'
import { hitPointsOf, isBlank, quoted, scoreOf, wholeNumber } from './cells'
import { completed, scoresOf } from './foreign-character'
import { nameKey, proficiencyId, weaponId } from './names'
import { pickOf, weaponOf, written, type Warn } from './picks'
import { classesIn } from './roll20-classes'

const MOST_ATTRIBUTES = 100_000
/** Every master is a specialist. */
const SPECIALIST_BOXES = ['specialist', 'mastery', 'high-mastery', 'grand-mastery']
const value = z
  .union([z.string().max(LIMITS.textLength), z.number(), z.boolean()], 'must be text or a number')
  .nullish()
const sheetSchema = z.object({
  name: value,
  bio: value,
  gmnotes: value,
  attribs: z.array(z.object({ name: z.string(), current: value, max: value })),
})

const textOf = (given: z.infer<typeof value>): string => String(given ?? '').trim()

const ENTITIES = new Map(Object.entries({ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" }))

/** Roll20 keeps notes as HTML, and often percent-escapes that with `escape`. */
const plainText = (html: string): string =>
  (/^\S*$/.test(html) ? unescape(html) : html)
    .replace(/<(br|\/p|\/div|\/li|\/h\d|\/tr)\b[^<>]*>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(#?\w{1,6});/g, (whole, name: string) => ENTITIES.get(name) ?? whole)
    .trim()

/** Reads attributes by name, following `@{Other}`, and remembers which were asked for. */
function attributesOf(attribs: z.infer<typeof sheetSchema>['attribs']) {
  const byName = new Map(attribs.map((each) => [each.name.trim().toLowerCase(), each]))
  const unread = new Set([...byName].filter(([, each]) => textOf(each.current)).map(([name]) => name))
  const raw = (name: string, part: 'current' | 'max' = 'current') => {
    unread.delete(name.toLowerCase())
    const text = textOf(byName.get(name.toLowerCase())?.[part])
    return isBlank(text) ? '' : text
  }
  const get = (name: string, part?: 'current' | 'max', hops = 0): string => {
    const text = raw(name, part)
    const other = /^@\{([^{}]+)\}$/.exec(text)?.[1]
    return !other ? text : hops < 5 ? get(other, 'current', hops + 1) : ''
  }
  /** The prefix of each row of a repeating section. A row's id may itself hold `_`. */
  const rows = (section: string, field: string) => {
    const names = [...byName.keys()].filter(
      (name) => name.startsWith(`repeating_${section}_`) && name.endsWith(`_${field}`),
    )
    if (names.length > LIMITS.listLength)
      refuse('bad-input', `One of its lists has more than ${LIMITS.listLength} rows.`)
    return names.filter((name) => nameKey(get(name))).map((name) => name.slice(0, -field.length))
  }
  return { get, raw, rows, unread, has: (name: string) => byName.has(name) }
}
type Attributes = ReturnType<typeof attributesOf>

/** Attributes that tell another game's sheet, which may share `class1`, `race` or `strength` with 2e's. */
const OTHER_SHEETS = {
  'D&D 3.5': ['str-base', 'dex-base', 'level1'],
  'D&D 5e': ['strength_base', 'base_level'],
  Pathfinder: ['class-0-name', 'cmb_mod'],
}

function refuseOtherSheet({ has }: Attributes): void {
  // A campaign that changed its sheet keeps the old one's attributes.
  if ([1, 2, 3, 4, 5].some((n) => has(`level-class${n}`))) return
  const [game] = Object.entries(OTHER_SHEETS).find(([, names]) => names.some(has)) ?? []
  if (game) refuseKind(`a character of Roll20’s ${game} sheet`, 'Only the AD&D 2E sheet’s exports are read.')
}

function sheetIn(data: Fields) {
  const version = Number(typeof data.schema_version === 'object' ? NaN : data.schema_version)
  if (version !== 2 && version !== 3)
    refuse('bad-input', 'Trailmark reads Roll20 exports whose schema_version is 2 or 3, and this is neither.')
  if (
    (version === 3 || 'type' in data) &&
    (typeof data.type !== 'string' || nameKey(data.type) !== 'character')
  )
    refuse('bad-input', 'This Roll20 export is not of a character.')
  const sheet = version === 3 || isFields(data.character) ? data.character : data
  if (isFields(sheet) && Array.isArray(sheet.attribs) && sheet.attribs.length > MOST_ATTRIBUTES)
    refuse('bad-input', `It has more than ${MOST_ATTRIBUTES} attributes.`)
  return parse(sheetSchema, sheet, 'The Roll20 character')
}

export function readRoll20(data: Fields): Contents {
  const sheet = sheetIn(data)
  const attributes = attributesOf(sheet.attribs)
  const { get, raw, rows, unread } = attributes
  refuseOtherSheet(attributes)
  const name = get('character_name') || textOf(sheet.name)
  const warnings: string[] = []
  const warn: Warn = (message) => warnings.push(`${name.slice(0, 60) || 'The character'}: ${message}`)
  // A sheet's boxes take any text, and its owner cannot easily mend the export. So a bad value is reported, not refused.
  const orWarn = <T>(work: () => T): T | undefined => {
    const result = answer(work)
    if (!result.ok) warn(`${result.error.message} It is left out.`)
    return result.ok ? result.value : undefined
  }
  const slots = (attribute: string) =>
    (get(attribute) && orWarn(() => wholeNumber(get(attribute), 'Slots', 0, 50))) || 0
  const notedForGm = get('AC') ? [`AC in Roll20: ${get('AC')}`] : []
  if (get('AC'))
    warn(`AC ${quoted(get('AC'))} goes to the GM’s notes. Trailmark works AC out from the armour worn.`)

  const classes = classesIn(
    [1, 2, 3, 4, 5].map((n) => ({ name: get(`class${n}`), level: get(`level-class${n}`) })),
    [
      ...rows('xp', 'expclassname').map((row) => ({
        name: get(`${row}expclassname`),
        xp: get(`${row}expcurrent1`),
      })),
      ...rows('xp2', 'expclassname2').map((row) => ({
        name: get(`${row}expclassname2`),
        xp: get(`${row}expcurrent2`),
      })),
    ],
    warn,
    orWarn,
  )
  const scores = scoresOf((ability) => {
    const text = get(ability)
    return text && orWarn(() => scoreOf(text, ability, /^(strength|muscle|stamina)$/.test(ability)))
      ? text
      : ''
  })
  if (!classes.length && !Object.keys(scores.abilities).length)
    refuse('bad-input', 'This Roll20 character has no class and no ability score of the AD&D 2E sheet.')

  const proficiencies = rows('profs', 'profname').map((row) => {
    const entry = written(get(`${row}profname`), proficiencyId)
    const [spent, check] = [slots(`${row}profslots`), [raw(`${row}profstatnum`), raw(`${row}profmod`)]]
    const definition = adnd2eContent().proficiency.get(entry.id ?? '')
    if (definition) return pickOf({ ...entry, extra: Math.max(entry.extra, spent - definition.slots) }, warn)
    const figures = [plural(spent, 'slot'), ...check].filter(Boolean).join(', ')
    notedForGm.push(`${entry.text} in Roll20: ${figures.replace(/[@{}]/g, '')}`)
    return pickOf(entry, warn)
  })
  const weaponProficiencies = rows('weaponprofs', 'weapprofname').map((row) => {
    const entry = written(get(`${row}weapprofname`), weaponId)
    const isTicked = (box: string) => !['', '0', 'false'].includes(get(`${row}${box}`))
    // Slots do not tell: expertise and a group of weapons take two as well.
    return weaponOf({ ...entry, extra: Number(SPECIALIST_BOXES.filter(isTicked).length > 0) }, warn)
  })

  const { character, stated } = completed(
    {
      name: name || 'Unnamed',
      player: get('player-name'),
      race: get('race'),
      kit: get('kit'),
      alignment: get('alignment'),
      classes,
      ...scores,
      hitPoints: orWarn(() => hitPointsOf(get('HP'), get('HP', 'max'))),
      proficiencies,
      weaponProficiencies,
      languages: rows('langs', 'langname').map((row) => get(`${row}langname`)),
      notes: plainText(textOf(sheet.bio)),
      gmNotes: [plainText(textOf(sheet.gmnotes)), ...notedForGm].filter(Boolean).join('\n'),
    },
    warn,
  )
  if (unread.size) {
    const examples = [...unread].sort().slice(0, 5).map(quoted)
    warn(`${plural(unread.size, 'other attribute')} of the sheet left out, such as ${listed(examples)}.`)
  }
  return { characters: [character], stated: [stated], warnings }
}
