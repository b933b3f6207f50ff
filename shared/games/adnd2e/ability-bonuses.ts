// What the scores give: each column of the ability tables, read by the sub-ability that governs it.
import { lookUp, type Bands } from '../../core/bands'
import { explained, line, SOURCE, type Explained, type Source } from '../../core/explained'
import { capitalised, idFromName } from '../../core/text'
import { PARENT_ABILITIES } from '../../model/abilities'
import { PAIRS, type Ability } from '../../model/adnd2e/abilities'
import { adjustable } from '../../model/sheet'
import { CHARISMA, CONSTITUTION, DEXTERITY, INTELLIGENCE, WISDOM } from './ability-tables'
import type { Basis } from './basis'
import { scoreLine } from './proficiencies/held'
import { HIGHEST_SPELL } from './spell-tables'
import { strengthRow, strengthText } from './strength'

export const balanceAc = (balance: number): number => lookUp(DEXTERITY.defence, balance)

export type AbilityBonuses = ReturnType<typeof columnsOf>

type OrDash<T> = T extends null ? null : Explained

/** Null is the book's dash, but for `mostSpells`, where it is no limit. */
function columnsOf(basis: Basis) {
  const { character, abilities } = basis
  const scoreText = (ability: Ability) =>
    `${capitalised(ability)} ${ability === 'muscle' || ability === 'stamina' ? strengthText(basis, ability) : abilities[ability]}`
  const given = <T extends number | null>(
    name: string,
    ability: Ability,
    amount: T,
    source: Source = SOURCE.handbook,
  ) =>
    (amount === null
      ? null
      : adjustable(
          character,
          `abilities.${idFromName(name)}`,
          line(scoreText(ability), amount, source),
        )) as OrDash<T>
  const read = <T extends number | null>(name: string, ability: Ability, column: Bands<T>, source?: Source) =>
    given(name, ability, lookUp(column, abilities[ability]), source)

  const muscle = strengthRow(basis, 'muscle')
  return {
    hit: given('hit', 'muscle', muscle.hit),
    damage: given('damage', 'muscle', muscle.damage),
    maxPress: given('max press', 'muscle', muscle.maxPress),
    openDoors: given('open doors', 'muscle', muscle.openDoors),
    forceDoors: given('force doors', 'muscle', muscle.forceDoors),
    bendBars: given('bend bars', 'muscle', muscle.bendBars),
    missile: read<number>('missile', 'aim', DEXTERITY.quickness),
    reaction: read<number>('reaction', 'balance', DEXTERITY.quickness),
    systemShock: read<number>('system shock', 'health', CONSTITUTION.systemShock),
    poisonSave: read<number>('poison save', 'health', CONSTITUTION.poisonSave),
    regeneration: read<number | null>(
      'regeneration',
      'constitution',
      CONSTITUTION.regeneration,
      SOURCE.ruling,
    ),
    resurrection: read<number>('resurrection', 'fitness', CONSTITUTION.resurrection),
    highestSpell: read<number>('highest spell', 'reason', HIGHEST_SPELL),
    mostSpells: read<number | null>('most spells', 'reason', INTELLIGENCE.mostSpells),
    illusionImmunity: read<number | null>('illusion immunity', 'reason', INTELLIGENCE.illusionImmunity),
    learnSpell: read<number>('learn spell', 'knowledge', INTELLIGENCE.learnSpell),
    spellFailure: read<number>('spell failure', 'intuition', WISDOM.spellFailure),
    magicDefence: read<number>('magic defence', 'willpower', WISDOM.magicDefence),
    henchmen: read<number>('henchmen', 'leadership', CHARISMA.henchmen),
    loyalty: read<number>('loyalty', 'leadership', CHARISMA.loyalty),
    firstImpression: read<number>('first impression', 'appearance', CHARISMA.reaction),
  }
}

const workedOut = new WeakMap<Basis, AbilityBonuses>()

export const abilityBonusesOf = (basis: Basis): AbilityBonuses =>
  workedOut.get(basis) ?? workedOut.set(basis, columnsOf(basis)).get(basis)!

/** The target of a plain check of this score. */
export const abilityCheckOf = (basis: Basis, ability: Ability): Explained => {
  const parent =
    PARENT_ABILITIES.find((each) => (PAIRS[each] as readonly string[]).includes(ability)) ?? ability
  return explained(
    scoreLine(basis, ability),
    ...basis.grants.to(['ability-check', `ability-check.${ability}`, `ability-check.${parent}`]),
  )
}
