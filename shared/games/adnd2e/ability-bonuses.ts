// What the scores give: Player's Handbook, Tables 1 to 5, read by the sub-ability that governs each.
import { lookUp, type Bands } from '../../core/bands'
import { explained, line, SOURCE, type Explained } from '../../core/explained'
import { signed } from '../../core/text'
import { PARENT_ABILITIES } from '../../model/abilities'
import { PAIRS, type Ability, type SubAbility } from '../../model/adnd2e/abilities'
import type { ClassGroup } from '../../model/adnd2e/definitions'
import { adjustable } from '../../model/sheet'
import type { Basis } from './basis'
import { fitnessBonus } from './hit-points'
import { scoreLine } from './proficiencies/held'
import { HIGHEST_SPELL, spellListOf } from './spell-tables'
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

export function abilityBonusesOf(basis: Basis): AbilityBonuses {
  const { aim, balance, willpower } = basis.abilities
  const { hit, damage } = strengthRow(basis, 'muscle')
  const muscle = `Muscle ${strengthText(basis, 'muscle')}`
  const given = (key: string, label: string, amount: number) =>
    adjustable(basis.character, `abilities.${key}`, line(label, amount, SOURCE.handbook))
  return {
    hit: given('hit', muscle, hit),
    damage: given('damage', muscle, damage),
    missile: given('missile', `Aim ${aim}`, lookUp(QUICKNESS, aim)),
    reaction: given('reaction', `Balance ${balance}`, lookUp(QUICKNESS, balance)),
    magicDefence: given('magic-defence', `Willpower ${willpower}`, lookUp(MAGIC_DEFENCE, willpower)),
  }
}

/** The target of a plain check of this score. */
export const abilityCheckOf = (basis: Basis, ability: Ability): Explained => {
  const parent =
    PARENT_ABILITIES.find((each) => (PAIRS[each] as readonly string[]).includes(ability)) ?? ability
  return explained(
    scoreLine(basis, ability),
    ...basis.grants.to(['ability-check', `ability-check.${ability}`, `ability-check.${parent}`]),
  )
}

export function abilityNotesOf(basis: Basis): Record<SubAbility, string> {
  const { balance, fitness, reason, intuition } = basis.abilities
  const { hit, damage, missile, reaction, magicDefence } = abilityBonusesOf(basis)
  const isA = (kind: ClassGroup) => basis.classes.some(({ group }) => group === kind)
  const learnsSpells = basis.classes.some((held) => spellListOf(held) === 'wizard')
  const wizardSpells =
    reason < 9 ? 'No wizard spells' : `Wizard spells to level ${lookUp(HIGHEST_SPELL, reason)}`
  const priestSpells =
    intuition < 13 ? `${spellFailure(intuition)}% priest spell failure` : 'Bonus priest spells'
  return {
    stamina: `Carries ${strengthRow(basis, 'stamina').limits[0]} lb freely`,
    muscle: `${signed(hit.value)} to hit, ${signed(damage.value)} damage`,
    aim: `${signed(missile.value)} with missiles`,
    balance: `${signed(reaction.value)} reaction, ${signed(balanceAc(balance))} AC`,
    health: 'Shock and poison',
    fitness: `${signed(fitnessBonus(fitness, isA('warrior')))} to each hit die`,
    reason: learnsSpells ? wizardSpells : 'Working things out',
    knowledge: 'Bonus proficiency slots',
    intuition: isA('priest') ? priestSpells : 'Noticing things',
    willpower: `${signed(magicDefence.value)} against mind magic`,
    leadership: 'Loyalty and henchmen',
    appearance: 'First impressions',
  }
}
