// How each d20 class casts, from its `casting` and from the features that give it domains or a school.
import { line, lineIfAny, SOURCE, sum, type MaybeLine } from '../../../core/explained'
import { remembered } from '../../../core/remembered'
import { capitalised, listed } from '../../../core/text'
import { alignmentOf } from '../../../model/alignments'
import type { D20Character } from '../../../model/d20/character'
import type { D20Casting, D20Class } from '../../../model/d20/definitions'
import type { SpellDefinition } from '../../../model/definitions/common'
import type { HouseRules } from '../../../model/house-rules'
import { adjustable } from '../../../model/sheet'
import { settingOf } from '../../../model/setting'
import type { Caster, CasterLevel, ReservedSlot } from '../../../model/spells/caster'
import { withLapsed } from '../../../model/spells/spellcasting'
import { spellKey } from '../../../model/spells/stored'
import { modifierOf } from '../abilities'
import { basisOf, type Basis } from '../basis'
import { spellworkOf } from './spellwork'
import { knownAt, slotsAt } from './tables'

type CastingClass = Pick<D20Class, 'id' | 'name' | 'domains'> & { casting: D20Casting; level: number }

const OPPOSITES = { good: 'evil', evil: 'good', lawful: 'chaotic', chaotic: 'lawful' }
/** The alignment that may not cast each kind of spell in place of another. */
const NEVER_CONVERTS: Record<string, string> = { cure: 'evil', inflict: 'good' }

const bonusSpells = (modifier: number, level: number) =>
  level > 0 && modifier >= level ? Math.floor((modifier - level) / 4) + 1 : 0

function levelsOf(
  { abilities, modifiers }: Basis,
  held: CastingClass,
  reserved?: ReservedSlot,
): CasterLevel[] {
  const { casting } = held
  const [ability, score] = [capitalised(casting.ability), abilities[casting.ability]]
  return slotsAt(casting, held.level).flatMap((count, level) => {
    if (count === undefined) return []
    const more = bonusSpells(modifiers[casting.ability].value, level)
    const isAble = score >= 10 + level
    const slots: MaybeLine[] = [
      line(`${held.name}, level ${held.level}`, count, SOURCE.srd),
      lineIfAny(`${ability} ${score}`, more, SOURCE.srd),
      !isAble && line(`Needs ${ability} ${10 + level}`, -count - more, SOURCE.srd),
    ]
    // A level that has only bonus spells is not learnt without one.
    const isLearnt = count + more > 0
    return {
      level,
      slots,
      ...(casting.style === 'known' && { known: (isLearnt && knownAt(casting, held.level)[level]) || 0 }),
      ...(reserved && isAble && (level > 0 || !held.domains) && { reserved }),
    }
  })
}

/** A book starts with every spell of level 0, so those are not counted. */
const bookPicks = (
  { character }: Basis,
  { id, casting: { ability }, level }: CastingClass,
): Caster['picks'] => ({
  total: adjustable(
    character,
    spellKey(id, 'picks'),
    line('First level', 3, SOURCE.srd),
    lineIfAny(capitalised(ability), Math.max(0, modifierOf(character.abilities[ability])), SOURCE.srd),
    lineIfAny('Two for each later level', 2 * (level - 1), SOURCE.srd),
  ),
  counts: (spellLevel) => spellLevel > 0,
})

function classCaster(basis: Basis, held: CastingClass): Caster {
  const { id, name, casting, level } = held
  const own = basis.features
    .filter(({ from, barred }) => from === name && !barred)
    .map((each) => each.definition)
  const school = own.find((each) => each.school)?.school
  const prohibited = own.flatMap(({ barsSchool }) => barsSchool ?? [])
  const reservedFor = held.domains ? 'a domain spell' : school && `a spell of ${school}`
  const leanings = alignmentOf(basis.character.alignment)?.id.split('-') ?? []
  const converted = (casting.converts ?? []).filter((tag) => !leanings.includes(NEVER_CONVERTS[tag] ?? ''))

  function objection({ schools = [], tags = [] }: SpellDefinition) {
    const barred = schools.find((each) => prohibited.includes(each))
    if (barred) return `${capitalised(barred)} is a prohibited school.`
    const clash = Object.entries(OPPOSITES).find(
      ([mine, other]) => leanings.includes(mine) && tags.includes(other),
    )
    return casting.aligned && clash
      ? `A ${name.toLowerCase()} who is ${clash[0]} casts no ${clash[1]} spells.`
      : null
  }

  return {
    ...spellworkOf(basis, { ...casting, id, casterLevel: casting.halfLevel ? Math.floor(level / 2) : level }),
    name,
    list: casting.list,
    style: casting.style,
    levels: levelsOf(basis, held, reservedFor ? { for: reservedFor, apart: true } : undefined),
    notes: [
      prohibited.length > 0 && `Prohibited: ${listed(prohibited)}.`,
      converted.includes('cure') &&
        converted.includes('inflict') &&
        `A ${name.toLowerCase()} who is neither good nor evil keeps to cure spells or to inflict spells, in place of those prepared.`,
    ].filter((note) => note !== false),
    reservedLists: own.flatMap(({ spellList }) => spellList ?? []),
    school,
    objection,
    ...(casting.style === 'spellbook' && { picks: bookPicks(basis, held) }),
    ...(converted.length > 0 && { converts: ({ tags = [] }) => tags.some((tag) => converted.includes(tag)) }),
  }
}

const classCasters = (basis: Basis): Caster[] =>
  basis.classes.flatMap(({ casting, ...held }) => {
    const level = sum(basis.classes.map((each) => (each.id === held.id ? each.level : 0)))
    return casting ? classCaster(basis, { ...held, casting, level }) : []
  })

export const castersOf = remembered((character: D20Character, rules: HouseRules): Caster[] => {
  const basis = basisOf(character, rules)
  return withLapsed(basis, [
    ...classCasters(basis),
    ...(settingOf(character)?.casters(character, rules) ?? []),
  ])
})
