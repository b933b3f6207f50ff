// What Level up shows of a caster, and asks of it.
import type { Figure, Unspent } from '../game'
import type { SheetBase } from '../sheet'
import { spellsToPick } from './spellcasting'

export const spellFiguresOf = ({ spellcasting }: SheetBase): Figure[] =>
  spellcasting.flatMap(({ name, style, levels, energy }): Figure[] => [
    ...levels.flatMap(({ level, total, known }): Figure[] => [
      [`${name} spells of level ${level}`, total.value || undefined],
      [`${name} spells known, level ${level}`, (style === 'known' && known) || undefined],
    ]),
    [`${name} spell energy`, energy?.total.value],
    // Energy has no slots to show that a level has opened.
    [
      `${name}’s highest spell level`,
      energy ? levels.findLast((each) => each.takesEnergy)?.level : undefined,
    ],
  ])

export const spellsUnspent = ({ spellcasting }: SheetBase): Unspent[] =>
  spellcasting.map((casting) => ({
    pool: 'spells',
    left: spellsToPick(casting),
    what: `${casting.name.toLowerCase()} spell`,
  }))
