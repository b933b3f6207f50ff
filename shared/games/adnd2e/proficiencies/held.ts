// From a character's holdings to the rows of its sheet: cost and target.
import { chanceUnder } from '../../../core/dice'
import { line, lineIfAny, SOURCE, type Explained, type Line, type MaybeLine } from '../../../core/explained'
import { capitalised, nameFromId, plural, specialtyKey } from '../../../core/text'
import type { Ability } from '../../../model/adnd2e/abilities'
import type { ProficiencyDefinition, ProficiencyPick } from '../../../model/adnd2e/definitions'
import type { Listed } from '../../../model/definitions/content'
import { adjustable } from '../../../model/sheet'
import type { Basis } from '../basis'
import { SURVIVAL_LIST } from '../content/survival-proficiencies'
import type { Holding } from './holdings'

export interface HeldProficiency extends Pick<Holding, 'pick' | 'grantedBy'> {
  id: string
  name: string
  specialty: string | null
  description: string
  /** All its slots: listed, surcharge and extra. */
  cost: number
  surcharge: number
  extraSlots: number
  ability: Ability | null
  target: Explained | null
  chance: number | null
}

function surchargeOf(definition: ProficiencyDefinition, { classes, rules }: Basis): number {
  if (!rules.groupSurcharge || definition.groups.includes('general')) return 0
  const onSurvivalList = SURVIVAL_LIST.some(({ id }) => id === definition.id)
  const open = classes.some(
    ({ id, group, crossovers = [] }) =>
      [group, ...crossovers].some((each) => definition.groups.includes(each)) ||
      (onSurvivalList && rules.survivalListClasses?.includes(id)),
  )
  return open ? 0 : 1
}

/** A ranger is whoever has Tracking from a class. */
function trackingPenalty(id: string, { rules, classes }: Basis): MaybeLine {
  const born = classes.some(({ grants }) => grants?.some((each) => each.id === 'tracking'))
  return (
    id === 'tracking' && !born && rules.nonRangerTrackingPenalty && line('Not a ranger', -6, SOURCE.houseRule)
  )
}

export const targetKey = (id: string, specialty?: string | null): string =>
  ['proficiency', id, specialtyKey(specialty)].filter(Boolean).join('.')

/** "Intuition", or "Intuition (usually 14)" where something has changed it. */
export function scoreLine({ abilities, typed }: Basis, ability: Ability): Line {
  const changed = abilities[ability] === typed[ability] ? '' : ` (usually ${typed[ability]})`
  return line(`${capitalised(ability)}${changed}`, abilities[ability], SOURCE.sheet)
}

function targetOf(
  definition: Listed<ProficiencyDefinition>,
  { specialty, extraSlots = 0 }: ProficiencyPick,
  basis: Basis,
): Explained | null {
  const { id, name, ability, modifier, source } = definition
  if (!ability) return null
  return adjustable(
    basis.character,
    targetKey(id, specialty),
    scoreLine(basis, ability),
    lineIfAny(name, modifier, source),
    lineIfAny(plural(extraSlots, 'extra slot'), extraSlots, SOURCE.handbook),
    ...basis.grants.to([`proficiency.${id}`, 'proficiency']),
    trackingPenalty(id, basis),
  )
}

export function rowOf(holding: Holding, basis: Basis): HeldProficiency {
  const { id, pick, grantedBy, extraSlots = 0 } = holding
  const definition = basis.content.proficiency.get(id)
  const surcharge = definition && !grantedBy ? surchargeOf(definition, basis) : 0
  const target = definition ? targetOf(definition, holding, basis) : null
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
