// The attacks that a feature gives with no item: trained fists, claws and thrown rocks. Its figure has their dice.
import { idFromName } from '../../core/text'
import type { WeaponFigures } from '../../model/definitions/common'
import { rowAt } from '../../model/grants'
import type { Basis } from './basis'
import type { Held } from './wielding'

export const INBORN_TRAITS = {
  claws: 'Has two claws, of the dice of its figure',
  'throws-rocks': 'Throws rocks, for the range and dice of its figure',
  'first-die-by-size': 'Size changes only the first die of its unarmed strike',
}

// prettier-ignore
const A_SIZE_DOWN: Record<string, string> = { '1d4': '1d3', '1d6': '1d4', '1d8': '1d6', '1d10': '1d8', '2d6': '1d10', '2d8': '2d6', '2d10': '2d8' }

function figureOf({ features }: Basis, trait: string): string | undefined {
  const [figure] = features.flatMap(({ definition: { traits, figures }, level, barred }) =>
    traits?.includes(trait) && !barred ? (rowAt(figures, level) ?? []) : [],
  )
  return figure
}

/** `more` counts the d6s that come on top of the dice. */
export function trainedFists(basis: Basis): { dice: string; more: number } | undefined {
  const { size, grants } = basis
  const dice = figureOf(basis, 'unarmed-strike')
  if (!dice) return undefined
  if (size !== 'medium' && grants.giverOf('first-die-by-size'))
    return { dice: size === 'small' ? '1d4' : '1d8', more: parseInt(dice) - 1 }
  return { dice: size === 'small' ? (A_SIZE_DOWN[dice] ?? dice) : dice, more: 0 }
}

function inborn(name: string, figure: string | undefined, tags: string[], use: WeaponFigures = {}): Held[] {
  const damage = /\d+d\d+/.exec(figure ?? '')?.[0]
  if (!damage) return []
  const figures = { damage, smallDamage: A_SIZE_DOWN[damage], ...use }
  return [
    { item: { name, kind: 'weapon' }, slug: idFromName(name), figures, tags, choices: [idFromName(name)] },
  ]
}

export function inbornWeapons(basis: Basis): Held[] {
  const rocks = figureOf(basis, 'throws-rocks')
  return [
    ...inborn('Claws', figureOf(basis, 'claws'), ['natural', 'finesse']),
    ...inborn('Rock', rocks, [], {
      ranged: true,
      thrown: true,
      range: Number(/(\d+) ft/.exec(rocks ?? '')?.[1] ?? 10),
    }),
  ]
}
