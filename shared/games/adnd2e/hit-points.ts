import { lookUp, type Bands } from '../../core/bands'
import { line, lineIfAny, SOURCE, type MaybeLine } from '../../core/explained'
import { nameFromId } from '../../core/text'
import { classesOf, type ClassGroup, type HeldClass } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

/** Dice are rolled through level `through`. Each later level adds `then`, and no Fitness bonus. */
export const HIT_DICE: Record<ClassGroup, { sides: number; through: number; then: number }> = {
  warrior: { sides: 10, through: 9, then: 3 },
  wizard: { sides: 4, through: 10, then: 1 },
  priest: { sides: 8, through: 9, then: 2 },
  rogue: { sides: 6, through: 10, then: 2 },
}

// prettier-ignore
const FITNESS_BONUS: Bands<number> = [[2, -2], [4, -1], [7, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5]]

export const fitnessBonus = (fitness: number, warrior: boolean): number =>
  Math.min(warrior ? 5 : 2, lookUp(FITNESS_BONUS, fitness))

/** A die that was never recorded counts as its average, rounded up. */
function gainAt({ group, hitDice }: HeldClass, level: number) {
  const { sides, through, then } = HIT_DICE[group]
  const rolled = level <= through
  const recorded = hitDice?.[level - 1]
  return { amount: rolled ? (recorded ?? sides / 2 + 1) : then, rolled, assumed: rolled && !recorded }
}

export function hitPointLines(character: Adnd2eCharacter): MaybeLine[] {
  const classes = classesOf(character)
  const { fitness } = character.abilities
  const dual = classes.some(({ former }) => former)
  const share = dual ? 1 : classes.length
  const anyWarrior = classes.some(({ group }) => group === 'warrior')
  const lines: MaybeLine[] = []
  let bonus = 0
  // Multi-class dice of first level are pooled before they are divided. A dual class adds nothing until it passes the old one.
  let counted = share > 1 ? 1 : 0
  if (share > 1) {
    const first = classes.map((each) => gainAt(each, 1))
    const amount = Math.floor(first.reduce((total, gain) => total + gain.amount, 0) / share)
    lines.push(
      line(
        `First dice ÷ ${share}`,
        amount,
        first.some((gain) => gain.assumed) ? SOURCE.ruling : SOURCE.handbook,
      ),
    )
    bonus += share * Math.max(1 - amount, fitnessBonus(fitness, anyWarrior))
  }
  for (const held of classes.toSorted((a, b) => Number(b.former ?? false) - Number(a.former ?? false))) {
    const perDie = fitnessBonus(fitness, dual ? held.group === 'warrior' : anyWarrior)
    let [known, assumed] = [0, 0]
    for (let level = counted + 1; level <= held.level; level++) {
      const gain = gainAt(held, level)
      const amount = Math.max(1, Math.floor(gain.amount / share))
      if (gain.assumed) assumed += amount
      else known += amount
      if (gain.rolled) bonus += Math.max(share * (1 - amount), perDie)
    }
    const name = `${nameFromId(held.id)} levels${share > 1 ? ` ÷ ${share}` : ''}`
    lines.push(
      lineIfAny(name, known, SOURCE.sheet),
      lineIfAny(`${name}, not rolled: average`, assumed, SOURCE.ruling),
    )
    if (dual) counted = Math.max(counted, held.level)
  }
  return [
    ...lines,
    classes.length > 0 && lineIfAny(`Fitness ${fitness}`, Math.trunc(bonus / share), SOURCE.handbook),
  ]
}
