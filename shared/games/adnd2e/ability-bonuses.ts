// What the scores give: Player's Handbook, Tables 1 to 5, read by the sub-ability that governs each.
import { adjustable } from '../../model/sheet'
import { lookUp, type Bands } from '../../core/bands'
import { line, SOURCE, type Explained } from '../../core/explained'
import { signed } from '../../core/text'
import type { SubAbility } from '../../model/adnd2e/abilities'
import { classesOf } from './classes'
import { fitnessBonus } from './hit-points'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { HIGHEST_SPELL } from './spell-tables'
import { strengthRow, strengthText } from './strength'

// prettier-ignore
const QUICKNESS: Bands<number> = [[3, -3], [4, -2], [5, -1], [6, 0], [16, 1], [17, 2], [19, 3]]
// prettier-ignore
const BALANCE_AC: Bands<number> = [[3, 4], [4, 3], [5, 2], [6, 1], [7, 0], [15, -1], [16, -2], [17, -3], [18, -4]]
// prettier-ignore
const MAGIC_DEFENCE: Bands<number> = [[3, -3], [4, -2], [5, -1], [8, 0], [15, 1], [16, 2], [17, 3], [18, 4]]

export const balanceAc = (balance: number): number => lookUp(BALANCE_AC, balance)

/** The percentage of a priest's spells that fail. */
export const spellFailure = (intuition: number): number => 5 * Math.min(10, Math.max(0, 13 - intuition))

export type AbilityBonuses = Record<'hit' | 'damage' | 'missile' | 'reaction' | 'magicDefence', Explained>

export function abilityBonusesOf(character: Adnd2eCharacter): AbilityBonuses {
  const { aim, balance, willpower } = character.abilities
  const { hit, damage } = strengthRow(character, 'muscle')
  const muscle = `Muscle ${strengthText(character, 'muscle')}`
  const bonus = (key: string, label: string, amount: number) =>
    adjustable(character, `abilities.${key}`, line(label, amount, SOURCE.handbook))
  return {
    hit: bonus('hit', muscle, hit),
    damage: bonus('damage', muscle, damage),
    missile: bonus('missile', `Aim ${aim}`, lookUp(QUICKNESS, aim)),
    reaction: bonus('reaction', `Balance ${balance}`, lookUp(QUICKNESS, balance)),
    magicDefence: bonus('magic-defence', `Willpower ${willpower}`, lookUp(MAGIC_DEFENCE, willpower)),
  }
}

export function abilityNotesOf(character: Adnd2eCharacter): Record<SubAbility, string> {
  const { balance, fitness, reason, intuition } = character.abilities
  const { hit, damage, missile, reaction, magicDefence } = abilityBonusesOf(character)
  const isA = (kind: string) => classesOf(character).some(({ id, group }) => id === kind || group === kind)
  const wizardSpells =
    reason < 9 ? 'No wizard spells' : `Wizard spells to level ${lookUp(HIGHEST_SPELL, reason)}`
  const priestSpells =
    intuition < 13 ? `${spellFailure(intuition)}% priest spell failure` : 'Bonus priest spells'
  return {
    stamina: `Carries ${strengthRow(character, 'stamina').limits[0]} lb freely`,
    muscle: `${signed(hit.value)} to hit, ${signed(damage.value)} damage`,
    aim: `${signed(missile.value)} with missiles`,
    balance: `${signed(reaction.value)} reaction, ${signed(balanceAc(balance))} AC`,
    health: 'Shock and poison',
    fitness: `${signed(fitnessBonus(fitness, isA('warrior')))} to each hit die`,
    reason: isA('wizard') || isA('bard') ? wizardSpells : 'Working things out',
    knowledge: 'Bonus proficiency slots',
    intuition: isA('priest') ? priestSpells : 'Noticing things',
    willpower: `${signed(magicDefence.value)} against mind magic`,
    leadership: 'Loyalty and henchmen',
    appearance: 'First impressions',
  }
}
