// Reading foes from a line of words: how many, what they are, and their figures.
import { refuse } from '../../core/answer'
import { mostOf, readDice } from '../../core/dice-expression'
import { sum } from '../../core/explained'
import { parse } from '../../core/parse'
import { capitalised, folded, signed } from '../../core/text'
import type { Creature, Strike } from '../../model/creature'
import type { Company } from '../../model/party/company'
import { ENCOUNTER_LIMITS, foeSchema, type Foe } from '../../model/party/encounter'

export interface Foes {
  /** How many, as dice. */
  count: string
  foe: Pick<Foe, 'name' | 'ac' | 'hitPoints' | 'attacks' | 'morale' | 'creature' | 'xp'>
}

/** The Dungeon Master Guide's ratings. */
const MORALE = { peaceful: 3, predator: 7, other: 12 }
const GRAZERS = ['antelope', 'bison', 'camel', 'pony', 'donkey', 'mule']

export const FIGURE_NAMES = 'ac|hp|hd|attack|thac0|damage|dmg|morale|ml|xp'
const SAME_AS: Record<string, string> = { dmg: 'damage', ml: 'morale' }

/** "2d4+1", "2-8" or "3". */
const AMOUNT = String.raw`\d*d\d+(?:\s*[+\-−]\s*\d+)?|\d+\s*[-–]\s*\d+|\d+`
const FIGURE = new RegExp(
  String.raw`\b(${FIGURE_NAMES})\s*[:=]?\s*(\d{1,3}(?:,\d{3})+|\d+\+\d+|[+\-−]\d+|${AMOUNT})`,
  'gi',
)
const FIGURE_AFTER = /(\d{1,3}(?:,\d{3})+|\d+)\s*(xp|hp)\b(?!\s*[:=]?\s*\d)/gi
const COUNTS = [
  String.raw`^(${AMOUNT})(?:\s*[x×](?=\s))?(?:[\s,;|]+|$)`,
  String.raw`\s*\((${AMOUNT})\)`,
  String.raw`(?:[\s,;|]+|\s+[x×]\s*)(${AMOUNT})\s*(?=$|[,;|])`,
].map((each) => new RegExp(each, 'i'))

/** 2e writes 2d4 as "2-8", and 1d4+1 as "2-5". */
function asDice(amount: string): string {
  const [, low, high] = (/^(\d+)\s*[-–]\s*(\d+)$/.exec(amount) ?? []).map(Number)
  if (low === undefined || high === undefined) return amount.replaceAll(' ', '')
  if (high <= low) refuse('bad-input', `“${amount}” is no span of dice.`)
  if (low && high % low === 0 && [2, 3, 4, 6, 8, 10, 12, 20].includes(high / low))
    return `${low}d${high / low}`
  return `1d${high - low + 1}${low === 1 ? '' : signed(low - 1)}`
}

const averageOf = (dice: string) =>
  Math.floor(sum(readDice(dice).map(({ sign, count, sides = 1 }) => (sign * count * (sides + 1)) / 2)))

const singulars = (name: string) => [
  name,
  name.replace(/s$/, ''),
  name.replace(/es$/, ''),
  name.replace(/ves$/, 'f'),
  name.replace(/ies$/, 'y'),
]

/** A remark in brackets is no part of the name, and "Bear, black" is the black bear. */
function creatureCalled({ travel }: Company, name: string): Creature | undefined {
  const plain = folded(name).replace(/\s*\(.*\)/, '')
  const names = [plain, plain.split(', ').reverse().join(' ')].flatMap(singulars)
  return travel.creatures.find(
    (each) => names.includes(folded(each.name)) || names.includes(each.id.replaceAll('-', ' ')),
  )
}

/** A full round's attacks, one by one. */
export const roundOf = (
  attacks: Pick<Strike, 'name' | 'count' | 'toHit' | 'damage' | 'instead'>[],
): Foe['attacks'] =>
  attacks
    .filter(({ instead }) => !instead)
    .flatMap(({ name, count, toHit, damage }) =>
      Array.from({ length: count }, () => ({ name, toHit, damage })),
    )

function foeOf(company: Company, name: string, figures: Map<string, string>): Foes['foe'] {
  const kind = creatureCalled(company, name)
  const { usualFoe, byThac0 = false } = company.travel.fighting
  function number(key: string): number | undefined {
    const written = figures.get(key)
    const value = written && Number(written.replace('−', '-').replaceAll(',', ''))
    if (Number.isNaN(value)) refuse('bad-input', `Give ${key} as one number, and not as “${written}”.`)
    return written ? (value as number) : undefined
  }
  const [hp, hitDice, damage] = ['hp', 'hd', 'damage'].map((key) => figures.get(key))
  // Hit dice are d8s, unless they say otherwise.
  const health = hp
    ? asDice(hp.replaceAll(',', ''))
    : hitDice?.includes('d')
      ? hitDice
      : hitDice?.replace(/^\d+/, '$&d8')
  // Each game reads the other's way of giving it: a THAC0 of 18 is an attack of +2.
  const given = number('thac0') ?? number('attack')
  const isThac0 = figures.has('thac0') || (byThac0 && /^\d/.test(figures.get('attack') ?? ''))
  const toHit = given === undefined || isThac0 === byThac0 ? given : 20 - given
  const strikes = kind && roundOf(kind.attacks)
  const usual = strikes?.[0] ?? usualFoe.attacks[0]!
  const own = { ...usual, toHit: toHit ?? usual.toHit, damage: damage ? asDice(damage) : usual.damage }
  if (damage) readDice(own.damage)
  const { id, ...foe } = parse(
    foeSchema,
    {
      id: 'foe',
      name: kind?.name ?? capitalised(name),
      ac: number('ac') ?? kind?.ac ?? usualFoe.ac,
      hitPoints: health ? averageOf(health) : (kind?.hitPoints ?? usualFoe.hitPoints),
      attacks: toHit === undefined && !damage ? (strikes ?? usualFoe.attacks) : [own],
      morale:
        number('morale') ??
        MORALE[!kind?.animal ? 'other' : GRAZERS.includes(kind.id) ? 'peaceful' : 'predator'],
      ...(kind && { creature: kind.id }),
      ...(figures.has('xp') && { xp: number('xp') }),
    },
    name.slice(0, 40),
  )
  return foe
}

/** "2d4 wolves, XP 65" or "Orc (2-8); AC 6; HD 1". */
export function readFoes(company: Company, text: string): Foes {
  const figures = new Map<string, string>()
  const take = (key: string, value: string) => (
    figures.set(SAME_AS[key.toLowerCase()] ?? key.toLowerCase(), value.toLowerCase()),
    ''
  )
  let rest = text
    .replace(FIGURE_AFTER, (_, value: string, key: string) => take(key, value))
    .replace(FIGURE, (_, key: string, value: string) => take(key, value))
    .trim()
  const found = COUNTS.map((each) => each.exec(rest)).find(Boolean)
  const count = asDice(found?.[1] ?? '1')
  if (found) rest = rest.replace(found[0], '')
  const parts = rest.split(/[,;|]/).flatMap((part) => (/[\p{L}\d]/u.test(part) ? part.trim() : []))
  const name = parts.join(', ')
  if (!/\p{L}/u.test(name)) refuse('bad-input', 'It names no creature.')
  const stray = parts.find((part, place) => place > 0 && /\d/.test(part))
  if (stray)
    refuse(
      'bad-input',
      `It does not say what “${stray}” is. Put AC, hp, HD, attack, THAC0, damage, morale or XP before a figure, or take it out.`,
    )
  if (mostOf(count) > ENCOUNTER_LIMITS.foes || mostOf(count) < 1)
    refuse(
      'bad-input',
      `It can bring ${mostOf(count)} foes, and a line must bring 1 to ${ENCOUNTER_LIMITS.foes}.`,
    )
  return { count, foe: foeOf(company, name, figures) }
}
