import { adjustable } from '../character/sheet-base'
import { lookUp, type Bands } from '../core/bands'
import { line, lineIfAny, SOURCE, type Explained, type Line } from '../core/explained'
import { nameFromId } from '../core/text'
import { worn } from '../gear/carrying'
import type { Abilities } from './abilities'
import { classesInUse, type ClassGroup } from './classes'
import type { Adnd2eCharacter } from './schema'

const THAC0_GAIN: Record<ClassGroup, (levelsGained: number) => number> = {
  warrior: (gained) => gained,
  priest: (gained) => 2 * Math.floor(gained / 3),
  rogue: (gained) => Math.floor(gained / 2),
  wizard: (gained) => Math.floor(gained / 3),
}

const lowest = (lines: Line[]): Line | undefined =>
  lines.filter(({ amount }) => amount).sort((a, b) => a.amount - b.amount)[0]

export function thac0Of(character: Adnd2eCharacter): Explained {
  const gains = classesInUse(character).map(({ id, group, level }) =>
    line(`${nameFromId(id)}, level ${level}`, -THAC0_GAIN[group](level - 1), SOURCE.handbook),
  )
  return adjustable(character, 'thac0', line('At first level', 20, SOURCE.handbook), lowest(gains))
}

// prettier-ignore
const BALANCE_AC: Bands<number> = [[3, 4], [4, 3], [5, 2], [6, 1], [7, 0], [15, -1], [16, -2], [17, -3], [18, -4]]

/** Only the best armour and the best shield count. */
export function armorClassOf(character: Adnd2eCharacter, { balance }: Abilities): Explained {
  const armors = worn(character, 'armor').map(({ name, ac = 10, plus = 0 }) =>
    line(name, ac - 10 - plus, SOURCE.sheet),
  )
  const shields = worn(character, 'shield').map(({ name, armorBonus = 1, plus = 0 }) =>
    line(name, -armorBonus - plus, SOURCE.sheet),
  )
  return adjustable(
    character,
    'ac',
    line('Unarmoured', 10, SOURCE.handbook),
    lowest(armors),
    lowest(shields),
    lineIfAny(`Balance ${balance}`, lookUp(BALANCE_AC, balance), SOURCE.handbook),
  )
}
