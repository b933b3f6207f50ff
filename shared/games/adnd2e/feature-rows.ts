// A feature's row, with its chances and the check that rolls it.
import { explained, line, type Explained } from '../../core/explained'
import { idFromName } from '../../core/text'
import type { HeldFeature } from '../../model/features'
import type { FeatureRow } from '../../model/sheet'
import { featureRows } from '../../model/sheet-parts'
import type { Basis } from './basis'
import { backstabOf } from './class-skills'
import { turnerOf } from './turning'

export interface HeldChance {
  /** What the `chance` procedure calls it: `stonecraft.slope`. */
  key: string
  name: string
  /** To roll at or under. */
  target: Explained
  sides: number
}

export const chancesOf = ({ grants }: Basis, { key, level, definition }: HeldFeature): HeldChance[] =>
  (definition.chances ?? []).map(({ name, sides, ...amount }, _, all) => {
    const its = all.length > 1 ? `${key}.${idFromName(name)}` : key
    const target = explained(line(name, grants.usesOf(amount, level), definition.source))
    return { key: its, name, sides, target }
  })

export const chanceText = ({ target: { value }, sides }: HeldChance): string =>
  sides === 100 ? `${value}%` : `${value} in ${sides}`

function particulars(basis: Basis, held: HeldFeature, row: FeatureRow): Partial<FeatureRow> {
  if (held === turnerOf(basis))
    return { figure: `at level ${held.level}`, roll: { procedure: 'turn-undead', with: {} } }
  if (held.traits?.includes('backstabs')) return { figure: `× ${backstabOf(basis)!.value}` }
  const [first, ...others] = chancesOf(basis, held)
  if (!first) return {}
  const roll = { procedure: 'chance', with: { of: first.key } }
  if (!others.length) return { figure: chanceText(first), roll }
  const each = [first, ...others].map((chance) => `${chance.name}: ${chanceText(chance)}`)
  return { text: [...each, row.text].filter(Boolean).join('. '), roll }
}

export const adnd2eFeatureRows = (basis: Basis): FeatureRow[] =>
  featureRows(basis).map((row, place) => ({ ...row, ...particulars(basis, basis.features[place]!, row) }))
