import { explained, lineIfAny, SOURCE, type MaybeLine } from '../../core/explained'
import type { HitPoints, LifeState } from '../../model/sheet'
import { pathOf } from '../../model/setting'
import { abilityLine, modifierOf } from './abilities'
import type { Basis } from './basis'
import { LARGEST_DIE } from './classes'

/** The first die is its highest face. One that was never recorded counts as its average, rounded up. */
export function hitPointLines(basis: Basis, constitution = abilityLine(basis, 'constitution')): MaybeLine[] {
  let fromConstitution = 0
  const path = pathOf(basis.character)
  const dice = basis.classes.flatMap(({ id, name, level, hitDie, hitDice, first }) => {
    const gains = { first: 0, rolled: 0, assumed: 0 }
    for (let index = 0; index < level; index++) {
      const recorded = hitDice?.[index]
      const kind = first && index === 0 ? 'first' : recorded ? 'rolled' : 'assumed'
      const face = kind === 'first' ? hitDie : (recorded ?? Math.floor(hitDie / 2) + 1)
      gains[kind] += face
      // A level always gives at least one hit point.
      fromConstitution += Math.max(1 - face, constitution.amount)
    }
    return [
      lineIfAny(`${name}, a full d${hitDie} at first level`, gains.first, SOURCE.srd),
      lineIfAny(`${name} levels`, gains.rolled, SOURCE.sheet),
      lineIfAny(`${name} levels, not rolled: average`, gains.assumed, SOURCE.ruling),
      !!path?.largerHitDie &&
        basis.content.class.get(id)!.hitDie === LARGEST_DIE &&
        lineIfAny(`${path.name}: 1 a level, as no die is larger`, level, SOURCE.ruling),
    ]
  })
  return [...dice, lineIfAny(constitution.label, fromConstitution, SOURCE.srd)]
}

export function constitutionChange(basis: Basis): MaybeLine {
  const [now, usual] = [basis.abilities.constitution, basis.character.abilities.constitution]
  const held = abilityLine(basis, 'constitution')
  const at = (amount: number) => explained(...hitPointLines(basis, { ...held, amount })).value
  const gain = modifierOf(now) - modifierOf(usual)
  return (
    gain !== 0 &&
    lineIfAny(`Constitution ${now}, not ${usual}`, at(held.amount) - at(held.amount - gain), SOURCE.srd)
  )
}

const DEAD_AT = -10

export function stateAt(
  { current, nonlethal, temporary }: Omit<HitPoints, 'state'>,
  { abilities, grants }: Basis,
): LifeState | null {
  const standing = current + temporary
  const deadAt = DEAD_AT - explained(...grants.to(['death-threshold'])).value
  if (standing <= deadAt || abilities.constitution === 0) return 'dead'
  if (standing < 0) return grants.giverOf('diehard') ? 'disabled' : 'dying'
  if (nonlethal > standing || !abilities.intelligence || !abilities.wisdom || !abilities.charisma)
    return 'unconscious'
  return standing === 0 ? 'disabled' : nonlethal === standing ? 'staggered' : null
}
