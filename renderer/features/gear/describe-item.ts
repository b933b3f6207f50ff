import { numeral, signed } from '@shared/core/text'
import type { WeaponFigures } from '@shared/character/shopping'
import type { Item } from '@shared/model/gear/item'

export const KIND_NAMES: Record<NonNullable<Item['kind']>, string> = {
  gear: 'Gear',
  weapon: 'Weapon',
  ammunition: 'Ammunition',
  armor: 'Armour',
  shield: 'Shield',
  clothing: 'Clothing',
}

export const QUALITY_NAMES: Record<NonNullable<Item['quality']>, string> = {
  sound: 'Sound',
  flawed: 'Flawed',
  unusable: 'Unusable',
  useless: 'Useless',
  'breaks-on-use': 'Breaks on first use',
  unbreakable: 'Unbreakable',
  broken: 'Broken',
}

const inWords = (parts: unknown[]) => parts.filter((part) => typeof part === 'string' && part).join(', ')

/** The figures that matter in a fight: "AC 5", "1d8 / 1d12". */
export function figuresText(item: Partial<Item>, weapon?: WeaponFigures): string {
  return inWords([
    item.ac !== undefined && `AC ${numeral(item.ac)}`,
    item.armorBonus !== undefined && `protects ${signed(item.armorBonus)}`,
    item.maxDexterity !== undefined && `Dexterity up to ${signed(item.maxDexterity)}`,
    item.checkPenalty && `checks ${signed(-item.checkPenalty)}`,
    item.damage || [weapon?.damage, weapon?.largeDamage].filter(Boolean).join(' / '),
    weapon?.critical,
    item.plus && `bonus ${signed(item.plus)}`,
  ])
}

export const secretText = ({ secret = {} }: Item): string =>
  inWords([
    secret.quality && QUALITY_NAMES[secret.quality].toLowerCase(),
    figuresText({ ac: secret.ac, armorBonus: secret.armorBonus }),
    secret.note,
  ])
