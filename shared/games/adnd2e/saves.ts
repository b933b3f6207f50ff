import { adjustable } from '../../model/sheet'
import { lookUp, type Bands } from '../../core/bands'
import { line, lineIfAny, SOURCE, type Explained } from '../../core/explained'
import { capitalised, nameFromId, signed } from '../../core/text'
import type { Abilities } from '../../model/adnd2e/abilities'
import { abilityBonusesOf, balanceAc } from './ability-bonuses'
import { classesInUse, type ClassGroup } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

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

// prettier-ignore
const HARDINESS: Bands<number> = [[1, 0], [4, 1], [7, 2], [11, 3], [14, 4], [18, 5]]

/** The number to reach on d20, so a bonus lowers it. */
export function savesOf(character: Adnd2eCharacter, { constitution }: Abilities): Record<Save, Explained> {
  const classes = classesInUse(character)
  const resistsMagic = ['dwarf', 'gnome', 'halfling'].includes(character.race)
  const saves = SAVES.map((save, column) => {
    const [best = line('No class', LEVEL_ZERO[column]!, SOURCE.handbook)] = classes
      .map(({ id, group, level }) =>
        line(`${nameFromId(id)}, level ${level}`, lookUp(TABLES[group], level)[column]!, SOURCE.handbook),
      )
      .sort((a, b) => a.amount - b.amount)
    const number = adjustable(
      character,
      `saves.${save}`,
      best,
      classes.some(({ id }) => id === 'paladin') && line('Paladin’s bonus', -2, SOURCE.handbook),
      resistsMagic &&
        (save === 'rod' || save === 'spell') &&
        lineIfAny(
          `${capitalised(character.race)}, Constitution ${constitution}`,
          -lookUp(HARDINESS, constitution),
          SOURCE.handbook,
        ),
    )
    return [save, number]
  })
  return Object.fromEntries(saves) as Record<Save, Explained>
}

/** Attacks against which some characters have a bonus to the die. */
export const SAVE_SITUATIONS = {
  poison: 'poison',
  mindMagic: 'magic that attacks the mind',
  dodgeable: 'what can be dodged',
  illusion: 'illusions',
  fireOrLightning: 'fire or lightning',
} as const
export type SaveSituation = keyof typeof SAVE_SITUATIONS

export function situationalSaves(
  character: Adnd2eCharacter,
  { health, balance }: Abilities,
): Record<SaveSituation, number> {
  const is = (id: string) => classesInUse(character).some((held) => held.id === id)
  return {
    poison: ['dwarf', 'halfling'].includes(character.race) ? lookUp(HARDINESS, health) : 0,
    mindMagic: abilityBonusesOf(character).magicDefence.value,
    dodgeable: 0 - balanceAc(balance),
    illusion: is('illusionist') ? 1 : 0,
    fireOrLightning: is('druid') ? 2 : 0,
  }
}

export function saveNotesOf(character: Adnd2eCharacter, abilities: Abilities): string[] {
  const bonuses = Object.entries(situationalSaves(character, abilities))
    .filter(([, amount]) => amount !== 0)
    .map(([situation, amount]) => `${signed(amount)} against ${SAVE_SITUATIONS[situation as SaveSituation]}`)
  const resistance = character.race === 'elf' ? 90 : character.race === 'half-elf' ? 30 : 0
  return resistance ? [...bonuses, `${resistance}% resistance to sleep and charm spells`] : bonuses
}
