import { lookUp, type Bands } from '../../core/bands'
import { line, lowering, SOURCE, type Explained, type Line } from '../../core/explained'
import { signed } from '../../core/text'
import type { ClassGroup } from '../../model/adnd2e/definitions'
import { worn } from '../../model/gear/carrying'
import { adjustable } from '../../model/sheet'
import { inSituations, situationWords, ticksFor, type Situation } from '../../model/situations'
import { abilityBonusesOf, balanceAc } from './ability-bonuses'
import type { Basis } from './basis'
import { chancesOf, chanceText } from './feature-rows'

export const SAVE_NAMES = {
  paralysis: 'Paralysis, poison, death',
  rod: 'Rod, staff, wand',
  petrification: 'Petrification, polymorph',
  breath: 'Breath weapon',
  spell: 'Spell',
} as const
export type Save = keyof typeof SAVE_NAMES
export const SAVES = Object.keys(SAVE_NAMES) as Save[]

const LEVEL_ZERO = [16, 18, 17, 20, 19]

// prettier-ignore
const TABLES: Record<ClassGroup, Bands<number[]>> = {
  warrior: [
    [1, [14, 16, 15, 17, 17]], [3, [13, 15, 14, 16, 16]], [5, [11, 13, 12, 13, 14]], [7, [10, 12, 11, 12, 13]], [9, [8, 10, 9, 9, 11]],
    [11, [7, 9, 8, 8, 10]], [13, [5, 7, 6, 5, 8]], [15, [4, 6, 5, 4, 7]], [17, [3, 5, 4, 4, 6]],
  ],
  priest: [
    [1, [10, 14, 13, 16, 15]], [4, [9, 13, 12, 15, 14]], [7, [7, 11, 10, 13, 12]], [10, [6, 10, 9, 12, 11]],
    [13, [5, 9, 8, 11, 10]], [16, [4, 8, 7, 10, 9]], [19, [2, 6, 5, 8, 7]],
  ],
  rogue: [
    [1, [13, 14, 12, 16, 15]], [5, [12, 12, 11, 15, 13]], [9, [11, 10, 10, 14, 11]], [13, [10, 8, 9, 13, 9]],
    [17, [9, 6, 8, 12, 7]], [21, [8, 4, 7, 11, 5]],
  ],
  wizard: [[1, [14, 11, 13, 15, 12]], [6, [13, 9, 11, 13, 10]], [11, [11, 7, 9, 11, 8]], [16, [10, 5, 7, 9, 6]], [21, [8, 3, 5, 7, 4]]],
}

/** The number to reach on d20, so a bonus lowers it. */
export function savesOf(basis: Basis): Record<Save, Explained> {
  const { character, inUse, abilities, grants } = basis
  const waiting = (situation: Situation, label: string, amount: number): Line[] =>
    amount ? [{ ...line(label, amount, SOURCE.handbook), situation }] : []
  const fromScores = [
    ...waiting('mind-magic', `Willpower ${abilities.willpower}`, abilityBonusesOf(basis).magicDefence.value),
    ...waiting('dodgeable', `Balance ${abilities.balance}`, -balanceAc(abilities.balance)),
  ]
  const fromArmor = worn(character, 'armor').flatMap(({ name, plus = 0 }): Line[] =>
    plus > 0
      ? [
          {
            ...line(name, plus, SOURCE.guide),
            type: 'armor',
            situation: 'against bodily harm, such as fire, acid or a fall',
          },
        ]
      : [],
  )
  const poison = grants.giverOf('own-poison-save')
    ? []
    : waiting('poison', `Health ${abilities.health}`, abilityBonusesOf(basis).poisonSave.value)
  const saves = SAVES.map((save, column) => {
    const [best = line('No class', LEVEL_ZERO[column]!, SOURCE.handbook)] = inUse
      .map(({ name, group, level }) =>
        line(`${name}, level ${level}`, lookUp(TABLES[group], level)[column]!, SOURCE.handbook),
      )
      .sort((a, b) => a.amount - b.amount)
    return [
      save,
      adjustable(
        character,
        `saves.${save}`,
        best,
        ...lowering([
          ...grants.to([`save.${save}`, 'save']),
          ...fromScores,
          ...fromArmor,
          ...(save === 'paralysis' ? poison : []),
        ]),
      ),
    ]
  })
  return Object.fromEntries(saves) as Record<Save, Explained>
}

export function resistanceNote(basis: Basis): string | false {
  const held = basis.features.find(({ traits }) => traits?.includes('resists-charm'))
  const chance = held && chancesOf(basis, held)[0]
  return !!chance && `${chanceText(chance)} resistance to sleep and charm spells`
}

/** Each situation once, with what it adds to the die. */
export function saveNotesOf(basis: Basis, saves: Record<Save, Explained>): string[] {
  const notes = SAVES.flatMap((save) =>
    ticksFor([saves[save]]).map(({ value }) => {
      const gain = saves[save].value - inSituations(saves[save], [value]).value
      return gain !== 0 && `${signed(gain)} ${situationWords(value)}`
    }),
  )
  return [...new Set([...notes, resistanceNote(basis)])].filter((note) => note !== false)
}
