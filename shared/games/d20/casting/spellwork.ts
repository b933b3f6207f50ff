// What every d20 caster has alike, whatever gives it its spells: DCs, caster level, metamagic and arcane failure.
import { explained, line, lineIfAny, SOURCE, type Explained } from '../../../core/explained'
import { idFromName } from '../../../core/text'
import type { SpellDefinition } from '../../../model/definitions/common'
import { nameIn } from '../../../model/definitions/content'
import { adjustable } from '../../../model/sheet'
import type { Caster, Metamagic } from '../../../model/spells/caster'
import { abilityLine, type D20Ability } from '../abilities'
import type { Basis } from '../basis'
import { protectionWorn } from '../encumbrance'

export interface Spellwork {
  id: string
  ability: D20Ability
  /** Before any bonus to it. */
  casterLevel: number
  arcane?: boolean
  /** Light armour does not spoil its arcane spells. */
  lightArmor?: boolean
  /** Metal armour or a metal shield stops its spells. */
  shunsMetal?: boolean
}

const kindsOf = (spell?: SpellDefinition) => [...(spell?.schools ?? []), ...(spell?.tags ?? [])]

const metamagicOf = ({ feats, content }: Basis): Metamagic[] =>
  [...new Set(feats.map(({ id }) => id))].flatMap((id) => {
    const { name = '', spellLevels, traits = [] } = content.feat.get(id) ?? {}
    return spellLevels === undefined ? [] : { id, name, levels: spellLevels, traits }
  })

const arcaneFailure = ({ character, content }: Basis, lightArmor = false): Explained =>
  explained(
    ...protectionWorn(character).map((item) => {
      const percentage = item.arcaneFailure ?? content.item.get(item.id ?? '')?.arcaneFailure ?? 0
      const chance = lineIfAny(item.name, percentage, SOURCE.srd)
      const isEasy = lightArmor && item.kind === 'armor' && (item.bulk ?? 'light') === 'light'
      return chance && isEasy ? { ...chance, reason: 'casts freely in light armour' } : chance
    }),
  )

function hindranceOf({ character, content, shape, grants }: Basis, shunsMetal = false): string | undefined {
  if (shape && !grants.giverOf('casts-in-shape'))
    return 'An animal’s shape allows no spells, without Natural Spell.'
  const frenzy = (character.inEffect ?? []).find(
    ({ kind, id }) => kind === 'feature' && content.feature.get(id)?.traits?.includes('stops-spells'),
  )
  if (frenzy) return `${nameIn(content, 'feature', frenzy.id)} allows no spells.`
  const metal = protectionWorn(character).find((item) => item.metal ?? content.item.get(item.id ?? '')?.metal)
  return shunsMetal && metal
    ? `${metal.name} is metal, which stops these spells and the class’s other magic until a day after it comes off.`
    : undefined
}

export function spellworkOf(
  basis: Basis,
  { id, ability, casterLevel, arcane, lightArmor, shunsMetal }: Spellwork,
) {
  const { character, grants } = basis
  const bonusesTo = (family: string, spell?: SpellDefinition) =>
    grants.to(
      [family, ...kindsOf(spell).map((kind) => `${family}.${kind}`)],
      [...kindsOf(spell), idFromName(spell?.name ?? '')],
    )
  const casterLevelFor = (spell?: SpellDefinition) =>
    Math.max(1, casterLevel + explained(...bonusesTo('caster-level', spell)).value)
  return {
    id,
    casterLevel: casterLevelFor(),
    casterLevelFor,
    dc: (level, spell) =>
      adjustable(
        character,
        `spells.${id}.dc`,
        line('Base', 10, SOURCE.srd),
        line('Spell level', level, SOURCE.srd),
        abilityLine(basis, ability),
        ...bonusesTo('spell-dc', spell),
      ),
    hindrance: hindranceOf(basis, shunsMetal),
    penetration: adjustable(
      character,
      `spells.${id}.penetration`,
      line('Caster level', casterLevelFor(), SOURCE.srd),
      ...grants.to(['spell-penetration']),
    ),
    usesHigherSlots: true,
    metamagic: metamagicOf(basis),
    ...(arcane && {
      failure: { label: 'Arcane spell failure', chance: arcaneFailure(basis, lightArmor), ofGestures: true },
    }),
  } satisfies Partial<Caster>
}
