// How each 2e class casts: its slots, and the schools or spheres that are open to it.
import { lookUp } from '../../core/bands'
import {
  broughtTo,
  explained,
  line,
  lineIfAny,
  partsOf,
  plus,
  SOURCE,
  type MaybeLine,
} from '../../core/explained'
import { remembered } from '../../core/remembered'
import { capitalised, listed } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { SpellDefinition } from '../../model/definitions/common'
import type { HouseRules } from '../../model/house-rules'
import { adjustable } from '../../model/sheet'
import type { Caster, CasterLevel } from '../../model/spells/caster'
import { withLapsed } from '../../model/spells/spellcasting'
import { spellKey } from '../../model/spells/stored'
import { abilityBonusesOf } from './ability-bonuses'
import { armorObjection, armorWorn } from './armor-limits'
import { basisOf, type Basis } from './basis'
import { dormantWarning, type HeldClass } from './classes'
import { INTUITION_SLOTS, SPELL_TABLES } from './spell-tables'

const TOP_MINOR_LEVEL = 3
const TOP_LESSER_DIVINATION = 4
const SPECIALIST_LEARNING = 15

function slotLines(
  { abilities: { intuition, wisdom }, grants }: Basis,
  held: HeldClass,
  level: number,
  count: number,
): MaybeLine[] {
  const priest = held.group === 'priest'
  const usual = explained(
    line(`${held.name}, level ${held.level}`, count, SOURCE.handbook),
    !!held.school && line(`For a spell of ${held.school}`, 1, SOURCE.handbook),
    priest &&
      lineIfAny(
        `Intuition ${intuition}`,
        lookUp(INTUITION_SLOTS, intuition)[level - 1] ?? 0,
        SOURCE.handbook,
      ),
  )
  const target = `wizard-slots.${level}`
  const slots =
    held.group === 'wizard' ? grants.multiplied(plus(usual, ...grants.to([target])), target, 1) : usual
  const wisdomNeeded = priest && level >= 6 ? level + 11 : 0
  return [
    ...partsOf(slots),
    wisdom < wisdomNeeded && line(`Needs Wisdom ${wisdomNeeded}`, -slots.value, SOURCE.handbook),
  ]
}

/** Lesser divination is open to every wizard. */
const opposedIn = ({ opposed = [] }: HeldClass, { schools = [] }: SpellDefinition, level: number) =>
  schools.filter((each) => opposed.includes(each) && (each !== 'divination' || level > TOP_LESSER_DIVINATION))

function wizardry(basis: Basis, held: HeldClass, levels: CasterLevel[]) {
  const { school, opposed = [] } = held
  const {
    highestSpell: { value: highest },
    mostSpells,
    learnSpell,
  } = abilityBonusesOf(basis)
  const written = basis.character.spells?.filter((spell) => spell.class === held.id) ?? []
  const isOwn = (spell?: SpellDefinition) => Boolean(school && spell?.schools?.includes(school))
  const pastReason = `Reason ${basis.abilities.reason} cannot learn spells above level ${highest}.`
  return {
    style: 'spellbook',
    school,
    levels: levels.map((each) => ({ ...each, ...(mostSpells && { known: mostSpells.value }) })),
    notes: [
      opposed.length > 0 && `Opposed schools: ${listed(opposed)}.`,
      [...levels, ...written].some(({ level }) => level > highest) && pastReason,
    ].filter((note) => note !== false),
    ...(school && {
      picks: {
        total: adjustable(
          basis.character,
          spellKey(held.id, 'picks'),
          line(`One of ${school} for each spell level`, levels.length, SOURCE.handbook),
        ),
        counts: (_, spell) => isOwn(spell),
      },
    }),
    objection(spell, level) {
      const barred = opposedIn(held, spell, level)
      if (barred.length && barred.length === spell.schools!.length)
        return `${capitalised(listed(barred))} ${barred.length > 1 ? 'are' : 'is'} opposed to the ${held.name.toLowerCase()}’s school.`
      return level > highest ? pastReason : null
    },
    caution(spell, level) {
      const barred = opposedIn(held, spell, level)
      return barred.length && barred.length < spell.schools!.length
        ? `Partly ${listed(barred)}, an opposed school. Allowing it is a ruling.`
        : null
    },
    chanceToLearn(spell) {
      const chance = explained(
        ...learnSpell.lines,
        !!school &&
          (isOwn(spell)
            ? line('In the specialist’s school', SPECIALIST_LEARNING, SOURCE.handbook)
            : line('Outside the specialist’s school', -SPECIALIST_LEARNING, SOURCE.handbook)),
      )
      return broughtTo(
        chance,
        Math.min(100, Math.max(0, chance.value)),
        'Kept within 0 to 100',
        SOURCE.handbook,
      )
    },
  } satisfies Partial<Caster>
}

function priesthood(basis: Basis, held: HeldClass, levels: CasterLevel[]) {
  const { majorSpheres: major = [], minorSpheres: minor = [] } = held
  const chance = held.group === 'priest' ? abilityBonusesOf(basis).spellFailure : explained()
  return {
    style: 'prepared',
    levels,
    notes: [
      chance.value > 0 && `With Intuition ${basis.abilities.intuition}, ${chance.value}% of spells fail.`,
      major.length > 0 && `Spheres: ${listed(major)}.`,
      minor.length > 0 && `To level ${TOP_MINOR_LEVEL} only: ${listed(minor)}.`,
    ].filter((note) => note !== false),
    failure: { label: 'Spell failure', chance },
    objection({ spheres = [] }, level) {
      if (!spheres.length || !(major.length + minor.length) || spheres.some((each) => major.includes(each)))
        return null
      const lesser = spheres.find((each) => minor.includes(each))
      const who = `The ${held.name.toLowerCase()}`
      if (!lesser) return `${who} has no access to the ${listed(spheres, 'or')} sphere.`
      return level > TOP_MINOR_LEVEL
        ? `${who} has the ${lesser} sphere only to level ${TOP_MINOR_LEVEL}.`
        : null
    },
  } satisfies Partial<Caster>
}

/** A bard may wear armour, but not cast in it. */
function armorInTheWay(basis: Basis, held: HeldClass): string | null {
  if (held.group === 'wizard') return armorObjection(basis, held)
  const { name, type } = armorWorn(basis.character)
  return type === 'none' ? null : `Armour stops a ${held.name.toLowerCase()}’s spells. Worn now: ${name}.`
}

function casterOf(basis: Basis, held: HeldClass): Caster[] {
  if (!held.spellTable) return []
  const { list, slots, casterLevel } = SPELL_TABLES[held.spellTable]
  const levels = lookUp(slots, held.level).map((count, below): CasterLevel => ({
    level: below + 1,
    slots: slotLines(basis, held, below + 1, count),
    ...(held.school && { reserved: { for: `a spell of ${held.school}`, apart: false } }),
  }))
  const way = (list === 'wizard' ? wizardry : priesthood)(basis, held, levels)
  const hindrance = list === 'wizard' ? armorInTheWay(basis, held) : null
  const notes = [...way.notes, held.spellNote, hindrance, dormantWarning(basis, held)].filter(
    (note) => typeof note === 'string',
  )
  return [
    {
      ...way,
      id: held.id,
      name: held.name,
      list,
      casterLevel: Math.max(0, casterLevel(held.level)),
      notes,
      ...(hindrance && { hindrance }),
    },
  ]
}

export const castersOf = remembered((character: Adnd2eCharacter, rules: HouseRules): Caster[] => {
  const basis = basisOf(character, rules)
  return withLapsed(
    basis,
    basis.classes.flatMap((held) => casterOf(basis, held)),
  )
})
