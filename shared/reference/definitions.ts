// The reference's entries for content: each game's, and what each setting adds or changes.
import { SOURCE } from '../core/explained'
import { remembered } from '../core/remembered'
import { GAMES, SETTINGS } from '../games'
import { bonusesInWords, detailsOf, type Detail } from '../house-rules/describe'
import { referencesOf } from '../house-rules/references'
import type { SpellDefinition } from '../model/definitions/common'
import {
  describeNeed,
  KINDS,
  kindsIn,
  nameIn,
  textOf,
  type Content,
  type Definition,
  type Kind,
  type Listed,
} from '../model/definitions/content'
import type { Game } from '../model/game'
import type { HouseRules } from '../model/house-rules'
import type { HeroicPath, Setting } from '../model/setting'
import { asCastFrom, spellFigures } from '../model/spell-figures'
import { entry, type Caution, type ReferenceEntry } from './entry'

type Named = [id: string, definition: Listed<Definition>]

/** A spell with its figures in words. A list that has its own figures has its own entry. */
function asRead(id: string, whole: Listed<SpellDefinition>, { roundSeconds }: Game): Named[] {
  const inWords = ({ onList, ...spell }: Listed<SpellDefinition>) => {
    const { range, duration } = spellFigures(spell, undefined, roundSeconds)
    return { ...spell, range, lasts: duration, duration: undefined }
  }
  const levels = Object.entries(whole.levels)
  const isApart = ([list]: [string, number]) => Object.hasOwn(whole.onList ?? {}, list)
  const apart = levels
    .filter(isApart)
    .map(([list, level]): Named => [
      `${id}/${list}`,
      inWords({ ...asCastFrom(whole, list), name: `${whole.name} (${list})`, levels: { [list]: level } }),
    ])
  const rest = Object.fromEntries(levels.filter((each) => !isApart(each)))
  return [
    [id, inWords({ ...whole, levels: rest, ...(apart.length > 0 && { spheres: undefined }) })],
    ...apart,
  ]
}

/** Content, and how its entries are named in the reference. */
interface Shelf {
  game: Game
  content: Content
  idOf(kind: Kind, id: string): string
}

const CAUTIONS: Record<string, Caution> = {
  [SOURCE.houseRule]: 'House rule',
  [SOURCE.ruling]: 'Ruling',
  [SOURCE.fanGenerators]: 'Unverified',
}

const inBrief = (details: Detail[]) =>
  details
    .slice(0, 4)
    .map(({ label, text }) => `${label}: ${text}`)
    .join(' · ')

function entryOf({ game, content, idOf }: Shelf, kind: Kind, [id, each]: Named): ReferenceEntry {
  // The first two are its name and its text.
  const details = detailsOf(game, kind, each, content)
    .slice(2)
    .filter(({ text }) => text)
  return entry(kind, idOf(kind, id), {
    system: game.system,
    title: each.name,
    text: textOf(each) || bonusesInWords(each.bonuses, game, content) || inBrief(details),
    caution: CAUTIONS[each.source] ?? null,
    details: [...details, { label: 'From', text: each.source }],
    related: [
      ...referencesOf(kind, each).map(([its, other]) => `${its}:${idOf(its, other)}`),
      ...(kind === 'feat' ? (each.bonuses ?? []) : []).map(({ to }) => to.replace('.', ':')),
    ],
  })
}

const { compare } = new Intl.Collator('en')

const entriesOn = (shelf: Shelf, isWanted: (kind: Kind, id: string) => boolean): ReferenceEntry[] =>
  kindsIn(shelf.game.system).flatMap((kind) =>
    [...shelf.content[kind]]
      .filter(([id]) => isWanted(kind, id))
      .flatMap(([id, each]): Named[] =>
        kind === 'spell' ? asRead(id, each as Listed<SpellDefinition>, shelf.game) : [[id, each]],
      )
      .sort(([, a], [, b]) => compare(a.name, b.name))
      .map((named) => entryOf(shelf, kind, named)),
  )

/** A kind that both games have is told apart by its game. */
const idIn = ({ system }: Game, kind: Kind, id: string) => ('only' in KINDS[kind] ? id : `${system}/${id}`)

const gameEntries = remembered((game: Game, content: Content) =>
  entriesOn({ game, content, idOf: (kind, id) => idIn(game, kind, id) }, () => true),
)

function pathEntry({ game, content, idOf }: Shelf, setting: Setting, path: HeroicPath): ReferenceEntry {
  const gains = path.features.map(
    ({ id, called, level = 1 }) => `${called ?? nameIn(content, 'feature', id)} (${level})`,
  )
  return entry('path', `${setting.id}/${path.id}`, {
    system: game.system,
    title: path.name,
    text: path.text,
    caution: CAUTIONS[path.source] ?? null,
    details: [
      { label: 'Needs', text: path.prerequisite ? describeNeed(path.prerequisite, content) : '' },
      { label: 'Gives, from level', text: gains.join(', ') },
      { label: 'From', text: path.source },
    ],
    related: path.features.map(({ id }) => `feature:${idOf('feature', id)}`),
  })
}

/** Only what is the setting's own. The rest is in its game's entries. */
const settingEntries = remembered((setting: Setting, rules: HouseRules) => {
  const game = GAMES[setting.system]
  const [usual, content] = [game.content(rules), game.content(rules, undefined, setting.layer)]
  function isOwn(kind: Kind, id: string) {
    const here = content[kind].get(id)
    return here !== undefined && here.source !== usual[kind].get(id)?.source
  }
  const idOf = (kind: Kind, id: string) => (isOwn(kind, id) ? `${setting.id}/${id}` : idIn(game, kind, id))
  const shelf = { game, content, idOf }
  return [...setting.paths.map((path) => pathEntry(shelf, setting, path)), ...entriesOn(shelf, isOwn)].map(
    (each) => ({ ...each, setting: setting.name }),
  )
})

export const definitionEntries = (rules: HouseRules): ReferenceEntry[] => [
  ...Object.values(GAMES).flatMap((game) => gameEntries(game, game.content(rules))),
  ...SETTINGS.flatMap((setting) => settingEntries(setting, rules)),
]
