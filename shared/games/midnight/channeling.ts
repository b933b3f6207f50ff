// Casting by Magecraft, which any class can learn: spell energy, the schools that feats open, and the spells known.
import { lineIfAny, line, SOURCE, sum, type MaybeLine } from '../../core/explained'
import { capitalised, idFromName, listed, sameSpecialty } from '../../core/text'
import type { D20Character } from '../../model/d20/character'
import type { SpellDefinition } from '../../model/definitions/common'
import type { HouseRules } from '../../model/house-rules'
import { adjustable } from '../../model/sheet'
import { entryOf } from '../../model/spells/as-cast'
import type { Caster, CasterLevel } from '../../model/spells/caster'
import { abilityLine } from '../d20/abilities'
import { basisOf, type Basis } from '../d20/basis'
import { spellworkOf } from '../d20/casting/spellwork'
import { levelOf } from '../d20/classes'
import { d20Content } from '../d20/content'
import { CHANNELER } from './content/classes'
import { CHEAPER_SCHOOL } from './content/paths/options'
import {
  CHANNELED,
  FREE_WITH_MAGECRAFT,
  GREATER_SCHOOLS,
  schoolName,
  TRADITIONS,
  type Tradition,
} from './content/spells'
import { bestTraditions } from './givers'

const TOP_SPELL_LEVEL = 9
const CANTRIPS_A_DAY = 3
/** By spell level. These need no school. */
const MAGECRAFT_PICKS = [3, 1]

export const SCHOOL_FEATS = ['spellcasting', 'greater-spellcasting']

export const schoolsOpenTo = ({ feats }: Basis): string[] => [
  ...new Set(
    feats.flatMap(({ id, specialty }) =>
      SCHOOL_FEATS.includes(id) && specialty ? idFromName(specialty) : [],
    ),
  ),
]

export const isOnListOf = ({ list }: Tradition, spell: string): boolean =>
  d20Content().spell.get(spell)?.levels[list] !== undefined

function highestLevel({ character, features }: Basis): number {
  const level = levelOf(character)
  const art = features.find(({ traits }) => traits?.includes('art-of-magic'))
  return Math.min(TOP_SPELL_LEVEL, Math.floor((art && art.level > level / 2 ? level + 1 : level) / 2))
}

function neverNegative(...lines: MaybeLine[]): MaybeLine[] {
  const total = sum(lines.map((each) => (each ? each.amount : 0)))
  return [...lines, lineIfAny('Never below 0', Math.max(0, -total), SOURCE.fanGenerators)]
}

/** A spell that no feat opens takes one of Magecraft's picks, in the order in which they were learnt. */
function objectionsOf(basis: Basis, tradition: Tradition, highest: number): Caster['objection'] {
  const open = schoolsOpenTo(basis)
  const schoolOf = ({ schools = [] }: SpellDefinition) => schools[0] ?? ''
  const isOpen = (spell: SpellDefinition, level: number) =>
    spell.id === FREE_WITH_MAGECRAFT ||
    (level <= highest &&
      (!schoolOf(spell) ||
        open.some((school) => [schoolOf(spell), `lesser-${schoolOf(spell)}`].includes(school))))
  const suitsMagecraft = (spell: SpellDefinition) =>
    isOnListOf(tradition, spell.id) && !GREATER_SCHOOLS.includes(schoolOf(spell))
  const taken = MAGECRAFT_PICKS.map((room, level) =>
    (basis.character.spells ?? [])
      .flatMap(
        (stored) =>
          (stored.class === CHANNELER && stored.level === level && entryOf(stored, basis.content)) || [],
      )
      .filter((spell) => !isOpen(spell, level) && suitsMagecraft(spell))
      .slice(0, room)
      .map(({ id }) => id),
  )
  return (spell, level) => {
    const ids = taken[level]
    const isPick =
      ids && (ids.includes(spell.id) || (ids.length < MAGECRAFT_PICKS[level]! && suitsMagecraft(spell)))
    if (isOpen(spell, level) || isPick) return null
    if (level > highest)
      return `Spells of level ${level} are out of reach${ids ? ', but for Magecraft’s one' : ''}.`
    return `It takes the Spellcasting feat for ${schoolName(schoolOf(spell))}.`
  }
}

export function channelingOf(character: D20Character, rules: HouseRules): Caster[] {
  const basis = basisOf(character, rules)
  const { feats, features, classes, grants } = basis
  const magecraft = feats.find(({ id }) => id === 'magecraft')
  const channeler = classes.find(({ id }) => id === CHANNELER)
  if (!magecraft && !channeler) return []

  const chosen = TRADITIONS.find(({ name }) => sameSpecialty(name, magecraft?.specialty))
  const tradition = chosen ?? bestTraditions(character)[0]!
  const key = abilityLine(basis, tradition.ability)
  const highest = highestLevel(basis)
  const open = schoolsOpenTo(basis)
  const cheaper = features.flatMap(({ definition, specialty }) =>
    definition.id === CHEAPER_SCHOOL ? idFromName(specialty ?? '') : [],
  )
  const levels = Array.from({ length: Math.max(1, highest) + 1 }, (_, level): CasterLevel => ({
    level,
    slots: level ? [] : neverNegative(line('Magecraft', CANTRIPS_A_DAY, SOURCE.fanGenerators), key),
  }))

  return [
    {
      ...spellworkOf(basis, {
        id: CHANNELER,
        ability: tradition.ability,
        casterLevel: levelOf(character),
        arcane: true,
      }),
      name: channeler?.name ?? 'Magecraft',
      list: CHANNELED,
      style: 'known',
      levels,
      notes: [
        'A spell costs a point of energy for each of its levels.',
        !chosen && `Until a tradition is picked, spells go by ${capitalised(tradition.ability)}.`,
        open.length > 0
          ? `Open schools: ${listed(open.map(schoolName))}.`
          : 'A Spellcasting feat opens a school.',
        `Magecraft’s three spells of level 0 and one of level 1 need no school, but come from the ${tradition.list}’s list. Prestidigitation is free.`,
      ].filter((note) => note !== false),
      energy: {
        lines: neverNegative(key, ...grants.to(['spell-energy'])),
        beyond: 'Each point that is lacking costs 1 Constitution, until a rest.',
        saving: ({ schools = [] }) => Number(schools.some((school) => cheaper.includes(school))),
      },
      picks: {
        total: adjustable(
          character,
          `spells.${CHANNELER}.known`,
          !magecraft && line('Magecraft', sum(MAGECRAFT_PICKS), SOURCE.fanGenerators),
          ...grants.to(['spells-known']),
        ),
        counts: (_, spell) => spell?.id !== FREE_WITH_MAGECRAFT,
      },
      objection: objectionsOf(basis, tradition, highest),
    },
  ]
}
