// A feature's row, with its own check and the DC of a save against it.
import { line, lineIfAny, SOURCE, type MaybeLine } from '../../core/explained'
import { nameFromId } from '../../core/text'
import type { Amount } from '../../model/bonus'
import type { HeldFeature } from '../../model/features'
import { adjustable, type FeatureRow } from '../../model/sheet'
import { featureRows } from '../../model/sheet-parts'
import { abilityLine, D20_ABILITIES } from './abilities'
import type { Basis } from './basis'
import { trainedFists } from './inborn-weapons'
import { shapesOpenTo } from './shape'
import { synergyFrom } from './skills/rows'
import { SYNERGY_BONUS } from './skills/synergies'

export const TURNING = 'd20.turn-undead'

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

export const d20FeatureRows = (basis: Basis, baseAttack: number): FeatureRow[] =>
  featureRows(basis).map((row, place) => {
    const { character, grants, features } = basis
    const held = features[place]!
    const { id, check, saveDc, stance, shapes, bonusFeats = [], traits = [] } = held.definition
    const taken = basis.feats.find((feat) =>
      bonusFeats.some(({ from, inStep }) => inStep && from?.includes(feat.id)),
    )
    const ability = check && abilityOf(check)
    const fists = traits.includes('unarmed-strike') && basis.size !== 'medium' && trainedFists(basis)
    return {
      ...row,
      ...(fists && { figure: fists.more ? `${fists.dice}+${fists.more}d6` : fists.dice }),
      ...(traits.includes('heals-by-touch') && { heals: 'anyone' as const }),
      ...(traits.includes('heals-self') && { heals: 'self' as const }),
      ...(taken && { figure: row.figure ?? taken.name }),
      ...(stance && { mostPoints: Math.max(0, Math.min(stance.most, baseAttack)) }),
      ...(shapes?.length && { shapes: shapesOpenTo(held.definition, held.level), usable: true }),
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
        roll: traits.includes('turns-undead')
          ? { procedure: TURNING, with: {} as Record<string, string> }
          : { procedure: 'd20.ability', with: { ability: ability ?? 'wisdom', feature: row.id } },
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
