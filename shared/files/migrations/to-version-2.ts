// Version 2 gives each item and spell an identity, and says in fields what version 1 read from names.
// What it knows of version 1's rules is written out here, since those rules are gone.
import { z } from 'zod'
import { answer } from '../../core/answer'
import { isFields, withoutUndefined, type Fields } from '../../core/plain-data'
import { idFromName } from '../../core/text'
import type { Character } from '../../model/character'
import { characterBaseSchema } from '../../model/character-base'
import { isAtHand } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import { houseRulesSchema } from '../../model/house-rules'
import { withIdentities } from '../../model/identities'
import { partySchema } from '../../model/party/party'
import { itemKeyStem } from '../../model/sheet'
import { withoutPicture } from '../fingerprint'
import { characterFileSchema, exchangeSchema } from '../formats'
import { tidy } from '../importers/tidy'
import type { Upgrade } from './chain'

/** Version 1 kept unknown fields, so a record may hold anything under a name that version 2 has a use for. */
const DEFINITIONS = String.raw`(definitions(\.declined)?|houseRules)`
const NEWLY_NAMED = new RegExp(
  `^(${[
    'companions|age|height|weight|deity|looks',
    'conditions|inEffect|features|usesSpent|spellsMissed|abilityDamage|levels',
    String.raw`hitPoints\.(nonlethal|temporary)`,
    String.raw`(gear|spells)\.\d+\.(secret\.)?(uid|slot|bonuses|tags|charges|armorType|arcaneFailure|paid)`,
    String.raw`gear\.\d+\.(masterwork|strengthRating|grip)`,
    String.raw`spells\.\d+\.(id|reversed|metamagic|slot)`,
    String.raw`${DEFINITIONS}\.(races|classes|feats|features|spells|items|conditions|deathAtMinusTen)`,
    String.raw`${DEFINITIONS}\.(kits|proficiencies)\.\d+\.(text|bonuses|features|traits)`,
    'definitions$',
    'exchange|route|hardship|stash|encounters',
  ].join('|')})(?=\\.|$)`,
)

/** By system: the fields that only the other one had. */
const NEWLY_SHARED = new Map([['d20', /^spells(?=\.|$)/]])

function renamed(data: unknown, [step, ...rest]: string[]): unknown {
  if (Array.isArray(data)) return data.with(Number(step), renamed(data[Number(step)], rest))
  const { [step!]: value, ...others } = data as Fields
  return rest.length
    ? { ...(data as Fields), [step!]: renamed(value, rest) }
    : { ...others, [`${step}AsSaved`]: value }
}

/** Keeps each such field under another name, so that the record still opens. `within` is the place of the record in the data. */
function withClashesSetAside(
  data: Fields,
  schema: z.ZodType,
  { within = '', isMeant = () => false }: { within?: string; isMeant?: (path: string) => boolean } = {},
): Fields {
  const paths = (schema.safeParse(data).error?.issues ?? []).map(({ path }) => path.join('.'))
  const shared = NEWLY_SHARED.get(String(((within ? data.character : data) as Fields).system))
  const clashes = paths.flatMap((path) => {
    const top = path.startsWith(within) ? within : ''
    const rest = path.slice(top.length)
    const field = (shared?.exec(rest) ?? NEWLY_NAMED.exec(rest))?.[0]
    return field && !isMeant(path) ? top + field : []
  })
  return [...new Set(clashes)].reduce<unknown>(
    (sofar, path) => renamed(sofar, path.split('.')),
    data,
  ) as Fields
}

function tidiedInVersion2(record: Fields, schema: z.ZodType): Fields {
  const tidied = answer(() => tidy(schema, record) as Fields)
  return { ...(tidied.ok ? tidied.value : record), version: 2 }
}

/** A request of version 1 may have bonuses, conditions and definitions, so a mistake inside one is left to be reported. */
export const requestInVersion2 = (request: Fields, schema: z.ZodType): Fields =>
  withClashesSetAside({ ...request, character: { ...(request.character as Fields), version: 2 } }, schema, {
    within: 'character.',
    isMeant: (path) =>
      /\bbonuses\.\d+\.|^character\.conditions\.\d+\.(?!id$)|(houseRules|definitions)\.\w+\.\d+\.(?!text$)/.test(
        path,
      ),
  })

const withTags = (item: Item): Item => ({
  ...item,
  ...(/compass/i.test(item.name) && !item.tags && { tags: ['compass'] }),
  ...(/elven chain/i.test(item.name) && !item.armorType && { armorType: 'elven' as const }),
})

/** Each weapon's place in its keys, from its name and how many of that name came before. Those at hand were numbered alone. */
function weaponsBySlug(gear: Item[]): Map<string, Item> {
  const weapons = gear.filter(({ kind }) => kind === 'weapon')
  const bySlug = new Map<string, Item>()
  for (const item of [...weapons.filter(isAtHand), ...weapons.filter((each) => !isAtHand(each))]) {
    const plain = idFromName(item.name) || 'weapon'
    let slug = plain
    for (let copy = 2; bySlug.has(slug); copy++) slug = `${plain}-${copy}`
    bySlug.set(slug, item)
  }
  return bySlug
}

function boundToItem(on: string, weapons: Map<string, Item>): string {
  const [, slug, figure] = /^weapons\.(.+)\.(thac0|damage|attacks)$/.exec(on) ?? []
  const [, use, id = ''] = /^(attack|damage):(.+)$/.exec(on) ?? []
  const thrown = !weapons.has(id) && id.endsWith('-thrown') ? '-thrown' : ''
  const uid = weapons.get(slug ?? id.slice(0, id.length - thrown.length))?.uid
  return uid ? itemKeyStem(uid) + (figure ?? use + thrown) : on
}

/** For a character that is sound in all but its version. */
export function soundCharacterToVersion2<C extends Character>(old: C): C {
  const character = withIdentities(old)
  const gear = character.gear?.map(withTags)
  const weapons = weaponsBySlug(gear ?? [])
  const adjustments = character.adjustments?.map((each) => ({ ...each, on: boundToItem(each.on, weapons) }))
  return withoutUndefined({ ...character, gear, adjustments })
}

/** A damaged one is carried as far as it can be, and reported when it is opened. */
function character(record: unknown): unknown {
  if (!isFields(record)) return record
  const tidied = tidiedInVersion2(record, characterFileSchema)
  // Nearly every one is sound, and a large file has thousands.
  if (characterFileSchema.safeParse(tidied).success) return soundCharacterToVersion2(tidied as Character)
  const fields = withClashesSetAside(tidied, characterFileSchema)
  const { gear, adjustments } = characterBaseSchema.shape
  const sound = gear.safeParse(fields.gear).success && adjustments.safeParse(fields.adjustments).success
  return sound ? soundCharacterToVersion2(fields as Character) : fields
}

const holdingRules = z.looseObject({
  houseRules: houseRulesSchema.optional(),
  exchange: exchangeSchema.optional(),
  ...partySchema.pick({ route: true, hardship: true, stash: true, encounters: true }).shape,
})

const party = (record: unknown): unknown =>
  isFields(record) ? withClashesSetAside(tidiedInVersion2(record, holdingRules), holdingRules) : record

export const TO_VERSION_2: Upgrade = {
  characters: (record) => character(record) as Fields,
  parties: (record) => party(record) as Fields,
  baselines: ({ id, character: old }) => ({
    id,
    ...(isFields(old) && { imported: withoutPicture(character(old) as Fields) }),
  }),
  bin: (record) => ({ ...record, record: (record.table === 'parties' ? party : character)(record.record) }),
  settings: (record) =>
    record.id === 'houseRules'
      ? { ...record, value: (party({ houseRules: record.value }) as Fields).houseRules }
      : record,
}
