// From a character's picks to the rows of its sheet: cost and target.
import { adjustable } from '../../../model/sheet'
import { chanceUnder } from '../../../core/dice'
import { line, lineIfAny, SOURCE, type Explained } from '../../../core/explained'
import { capitalised, nameFromId, plural, sameSpecialty, specialtyKey } from '../../../core/text'
import type { HouseRules, ProficiencyPick } from '../../../model/house-rules'
import { abilitiesOf, type Abilities, type Ability } from '../../../model/adnd2e/abilities'
import { classesOf, levelIn } from '../classes'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { BUILT_IN, catalogueOf, kitNamed, LIST_SOURCES, type Catalogue, type Listed } from './catalogue'

export interface HeldProficiency {
  id: string
  name: string
  specialty: string | null
  description: string
  /** Its place in `character.proficiencies`. Null if it is only granted. */
  pick: number | null
  /** The class or kit that gives it free. */
  grantedBy: string | null
  /** All its slots: listed, surcharge and extra. */
  cost: number
  surcharge: number
  extraSlots: number
  ability: Ability | null
  target: Explained | null
  chance: number | null
}

type Holding = ProficiencyPick & Pick<HeldProficiency, 'pick' | 'grantedBy'>

/** All that a row depends on besides its own pick. */
export interface Holder {
  character: Adnd2eCharacter
  rules: HouseRules
  abilities: Abilities
  catalogue: Catalogue
  holdings: Holding[]
}

const CLASS_GRANTS = [
  { class: 'ranger', id: 'tracking' },
  { class: 'bard', id: 'local-history' },
  { class: 'bard', id: 'reading-writing' },
]

function holdingsOf(character: Adnd2eCharacter, rules: HouseRules): Holding[] {
  const kit = kitNamed(character.kit, rules, character.definitions)
  const grants: (ProficiencyPick & { grantedBy: string })[] = [
    ...CLASS_GRANTS.filter((grant) => levelIn(character, grant.class)).map((grant) => ({
      id: grant.id,
      grantedBy: grant.class,
    })),
    ...(kit?.grants.map(({ id, specialty }) => ({ id, specialty, grantedBy: kit.name })) ?? []),
  ]
  const holdings = (character.proficiencies ?? []).map(({ id, specialty, extraSlots }, pick): Holding => ({
    id,
    specialty,
    extraSlots,
    pick,
    grantedBy: null,
  }))
  for (const grant of grants) {
    // A grant that names no specialty pays for the first pick of its proficiency, whichever that is.
    const fits = holdings.filter(
      (held) => held.id === grant.id && (!grant.specialty || sameSpecialty(held.specialty, grant.specialty)),
    )
    const paid = fits.find((held) => !held.grantedBy)
    if (paid) paid.grantedBy = grant.grantedBy
    else if (!fits.length) holdings.push({ ...grant, pick: null })
  }
  return holdings
}

export const holderOf = (character: Adnd2eCharacter, rules: HouseRules): Holder => ({
  character,
  rules,
  abilities: abilitiesOf(character.abilities),
  catalogue: catalogueOf(rules, character.definitions),
  holdings: holdingsOf(character, rules),
})

function surchargeOf(definition: Listed, { character, rules }: Holder): number {
  if (!rules.groupSurcharge || definition.groups.includes('general')) return 0
  const open = classesOf(character).some(
    ({ id, group, crossovers }) =>
      [group, ...crossovers].some((each) => definition.groups.includes(each)) ||
      (BUILT_IN.get(definition.id)?.list === 'survival' && rules.survivalListClasses?.includes(id)),
  )
  return open ? 0 : 1
}

function standingLines(id: string, { character, rules, catalogue, holdings }: Holder) {
  const givers = [...new Set(holdings.map((held) => held.id))].flatMap((each) => catalogue.get(each) ?? [])
  const fromOthers = givers.flatMap(({ name, list, standingBonuses = [] }) =>
    standingBonuses
      .filter(({ to }) => to === id)
      .map(({ label, amount }) => line(label || name, amount, LIST_SOURCES[list])),
  )
  if (id !== 'tracking') return fromOthers
  const ranger = levelIn(character, 'ranger')
  return [
    ...fromOthers,
    lineIfAny(`Ranger, level ${ranger}`, Math.floor(ranger / 3), SOURCE.handbook),
    !ranger && rules.nonRangerTrackingPenalty === true && line('Not a ranger', -6, SOURCE.houseRule),
  ]
}

export const targetKey = (id: string, specialty?: string | null): string =>
  ['proficiency', id, specialtyKey(specialty)].filter(Boolean).join('.')

function targetOf(
  definition: Listed,
  { specialty, extraSlots = 0 }: ProficiencyPick,
  holder: Holder,
): Explained | null {
  const { id, name, ability, modifier, list } = definition
  if (!ability) return null
  return adjustable(
    holder.character,
    targetKey(id, specialty),
    line(capitalised(ability), holder.abilities[ability], SOURCE.sheet),
    lineIfAny(name, modifier, LIST_SOURCES[list]),
    lineIfAny(plural(extraSlots, 'extra slot'), extraSlots, SOURCE.handbook),
    ...standingLines(id, holder),
  )
}

export function rowOf(holding: Holding, holder: Holder): HeldProficiency {
  const { id, pick, grantedBy, extraSlots = 0 } = holding
  const definition = holder.catalogue.get(id)
  const surcharge = definition && !grantedBy ? surchargeOf(definition, holder) : 0
  const target = definition ? targetOf(definition, holding, holder) : null
  return {
    id,
    name: definition?.name ?? nameFromId(id),
    specialty: holding.specialty?.trim() || null,
    description: definition?.description ?? '',
    pick,
    grantedBy,
    cost: definition ? (grantedBy ? 0 : definition.slots) + surcharge + extraSlots : 0,
    surcharge,
    extraSlots,
    ability: definition?.ability ?? null,
    target,
    chance: target && chanceUnder(target.value),
  }
}
