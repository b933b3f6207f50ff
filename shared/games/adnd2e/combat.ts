import { adjustable } from '../../model/sheet'
import { line, lineIfAny, SOURCE, type Explained, type Line } from '../../core/explained'
import { nameFromId } from '../../core/text'
import { worn } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import type { Abilities } from '../../model/adnd2e/abilities'
import { balanceAc } from './ability-bonuses'
import { classesInUse, type ClassGroup } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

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

const protects = (item: Item) => item.quality !== 'unusable' && item.quality !== 'useless'

/** Only the best armour and the best shield count. */
export function armorClassOf(character: Adnd2eCharacter, { balance }: Abilities): Explained {
  const armors = worn(character, 'armor')
    .filter(protects)
    .map(({ name, ac = 10, plus = 0 }) => line(name, ac - 10 - plus, SOURCE.sheet))
  const shields = worn(character, 'shield')
    .filter(protects)
    .map(({ name, armorBonus = 1, plus = 0 }) => line(name, -armorBonus - plus, SOURCE.sheet))
  return adjustable(
    character,
    'ac',
    line('Unarmoured', 10, SOURCE.handbook),
    lowest(armors),
    lowest(shields),
    lineIfAny(`Balance ${balance}`, balanceAc(balance), SOURCE.handbook),
  )
}
