// A feature's row, with its own check and the DC of a save against it.
import { line, lineIfAny, SOURCE, type MaybeLine } from '../../core/explained'
import { nameFromId } from '../../core/text'
import type { Amount } from '../../model/bonus'
import type { HeldFeature } from '../../model/features'
import { adjustable, type FeatureRow } from '../../model/sheet'
import { featureRows } from '../../model/sheet-parts'
import { abilityLine, D20_ABILITIES } from './abilities'
import type { Basis } from './basis'
import { synergyFrom } from './skills/rows'
import { SYNERGY_BONUS } from './skills/synergies'

const abilityOf = ({ ability }: Amount) => D20_ABILITIES.find((each) => each === ability)

function linesOf(
  basis: Basis,
  { name, level, definition: { source } }: HeldFeature,
  figure: Amount,
): MaybeLine[] {
  const { amount, growth, byLevel, most } = figure
  const ability = abilityOf(figure)
  return [
    lineIfAny(name, amount, source),
    lineIfAny(`Level ${level}`, basis.grants.usesOf({ amount: 0, growth, byLevel, most }, level), source),
    ability && abilityLine(basis, ability),
  ]
}

export const d20FeatureRows = (basis: Basis): FeatureRow[] =>
  featureRows(basis).map((row, place) => {
    const { character, grants, features } = basis
    const held = features[place]!
    const { id, check, saveDc } = held.definition
    const ability = check && abilityOf(check)
    return {
      ...row,
      ...(check && {
        check: adjustable(
          character,
          `check.${row.id}`,
          ...linesOf(basis, held, check),
          !!check.synergy &&
            synergyFrom(character, check.synergy) &&
            line(`Synergy: ${nameFromId(check.synergy)}`, SYNERGY_BONUS, SOURCE.srd),
          ...grants.to([`check.${id}`, ...(ability ? ['ability-check', `ability-check.${ability}`] : [])]),
        ),
        roll: { procedure: 'd20.ability', with: { ability: ability ?? 'wisdom', feature: row.id } },
      }),
      ...(saveDc && {
        dc: adjustable(
          character,
          `dc.${row.id}`,
          ...linesOf(basis, held, saveDc),
          ...grants.to([`dc.${id}`]),
        ),
      }),
    }
  })
