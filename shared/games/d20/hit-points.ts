import { lineIfAny, SOURCE, type MaybeLine } from '../../core/explained'
import { nameFromId } from '../../core/text'
import { abilityLine } from './abilities'
import { classesOf } from './classes'
import type { HeldFeat } from './feats'
import type { D20Character } from '../../model/d20/character'

/** The first die is its highest face. One that was never recorded counts as its average, rounded up. */
export function hitPointLines(character: D20Character, feats: HeldFeat[]): MaybeLine[] {
  const constitution = abilityLine(character, 'constitution')
  let fromConstitution = 0
  const dice = classesOf(character).flatMap(({ id, level, hitDie, hitDice, first }) => {
    const gains = { first: 0, rolled: 0, assumed: 0 }
    for (let index = 0; index < level; index++) {
      const recorded = hitDice?.[index]
      const kind = first && index === 0 ? 'first' : recorded ? 'rolled' : 'assumed'
      const face = kind === 'first' ? hitDie : (recorded ?? hitDie / 2 + 1)
      gains[kind] += face
      // A level always gives at least one hit point.
      fromConstitution += Math.max(1 - face, constitution.amount)
    }
    return [
      lineIfAny(`${nameFromId(id)}, a full d${hitDie} at first level`, gains.first, SOURCE.srd),
      lineIfAny(`${nameFromId(id)} levels`, gains.rolled, SOURCE.sheet),
      lineIfAny(`${nameFromId(id)} levels, not rolled: average`, gains.assumed, SOURCE.ruling),
    ]
  })
  return [
    ...dice,
    lineIfAny(constitution.label, fromConstitution, SOURCE.srd),
    lineIfAny('Toughness', 3 * feats.filter(({ id }) => id === 'toughness').length, SOURCE.srd),
  ]
}
