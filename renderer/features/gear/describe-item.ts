import { capitalised, numeral, signed } from '@shared/core/text'
import { bonusesInWords } from '@shared/house-rules/describe'
import type { WeaponFigures } from '@shared/model/definitions/common'
import type { Content } from '@shared/model/definitions/content'
import type { Game } from '@shared/model/game'
import { withPowers } from '@shared/model/gear/carrying'
import { checkPenaltyOf, type Grip, type Item } from '@shared/model/gear/item'

export const QUALITY_NAMES: Record<NonNullable<Item['quality']>, string> = {
  sound: 'Sound',
  flawed: 'Flawed',
  unusable: 'Unusable',
  useless: 'Useless',
  'breaks-on-use': 'Breaks on first use',
  unbreakable: 'Unbreakable',
  broken: 'Broken',
}

const GRIP_NAMES: Record<Grip, string> = {
  main: 'in the main hand',
  off: 'in the off hand',
  'two-hands': 'in both hands',
  'both-ends': 'with both ends',
}

const inWords = (parts: unknown[]) => parts.filter((part) => typeof part === 'string' && part).join(', ')

/** The figures that matter in a fight: "AC 5", "1d8 / 1d12". */
function figuresText(item: Partial<Item>, weapon?: WeaponFigures): string {
  return inWords([
    item.ac !== undefined && `AC ${numeral(item.ac)}`,
    item.armorBonus !== undefined && `protects ${signed(item.armorBonus)}`,
    item.maxDexterity !== undefined && `Dexterity up to ${signed(item.maxDexterity)}`,
    checkPenaltyOf(item) && `checks ${signed(-checkPenaltyOf(item))}`,
    item.damage || [weapon?.damage, weapon?.largeDamage].filter(Boolean).join(' / '),
    weapon?.critical,
    weapon?.category,
    item.strengthRating !== undefined && `rated ${signed(item.strengthRating)}`,
    item.grip && GRIP_NAMES[item.grip],
    item.plus ? `bonus ${signed(item.plus)}` : item.masterwork && 'masterwork',
  ])
}

/** Its figures, its bonuses and its notes, as a player knows them. */
export function itemInWords(item: Item, game: Game, content: Content): string {
  const entry = content.item.get(item.id ?? '')
  const bonuses = bonusesInWords(withPowers(item, content).bonuses, game, content)
  return [capitalised(figuresText(item, entry?.weapon)), capitalised(bonuses), item.note || entry?.text]
    .filter(Boolean)
    .join(' · ')
}

export const secretInWords = ({ secret = {} }: Item, game: Game, content: Content): string =>
  inWords([
    secret.quality && QUALITY_NAMES[secret.quality].toLowerCase(),
    figuresText({ ac: secret.ac, armorBonus: secret.armorBonus }),
    secret.bonuses && (bonusesInWords(secret.bonuses, game, content) || 'no bonus at all'),
    secret.note,
  ])
