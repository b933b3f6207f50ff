// The columns of the ability tables as the cards, guided creation and the printed sheet show them.
import { lookUp } from '../../core/bands'
import { explained, line, SOURCE, type Explained } from '../../core/explained'
import { capitalised, numeral, plural, signed, thousands } from '../../core/text'
import { SUB_ABILITIES, type SubAbility } from '../../model/adnd2e/abilities'
import type { CheckChoice } from '../../model/procedure'
import { abilityBonusesOf, balanceAc } from './ability-bonuses'
import { CONSTITUTION, INTELLIGENCE, SPELL_IMMUNITIES } from './ability-tables'
import type { Basis } from './basis'
import { fitnessBonus } from './hit-points'
import { INTUITION_SLOTS } from './spell-tables'
import { strengthRow, strengthText } from './strength'

export interface AbilityFigure {
  label: string
  text: string
  /** Absent where the column holds words. */
  number?: Explained
  /** The check that rolls it. */
  check?: CheckChoice
}

const pounds = (value: number) => `${thousands(value)} lb`
const percentage = (value: number) => `${numeral(value)}%`
const onD20 = (value: number) => `${numeral(value)} in 20`

const figure = (
  label: string,
  number: Explained | null,
  written: (value: number) => string,
  check?: CheckChoice,
): AbilityFigure[] => (number ? [{ label, text: written(number.value), number, check }] : [])

const words = (label: string, text: string): AbilityFigure[] => (text ? [{ label, text }] : [])

/** A part of another number of the sheet, which is where it is adjusted. */
const part = (label: string, amount: number) => explained(line(label, amount, SOURCE.handbook))

export function abilityFiguresOf(basis: Basis): Record<SubAbility, AbilityFigure[]> {
  const { balance, fitness, intuition, willpower } = basis.abilities
  const warrior = basis.classes.some(({ group }) => group === 'warrior')
  const has = {
    ...abilityBonusesOf(basis),
    weightAllowance: part(
      `Stamina ${strengthText(basis, 'stamina')}`,
      strengthRow(basis, 'stamina').limits[0]!,
    ),
    defence: part(`Balance ${balance}`, balanceAc(balance)),
    hitPoints: part(`Fitness ${fitness}`, fitnessBonus(fitness, warrior)),
    bonusSlots: part(
      `Knowledge ${basis.typed.knowledge}`,
      lookUp(INTELLIGENCE.bonusSlots, basis.typed.knowledge),
    ),
  }
  const lowestDie = lookUp(CONSTITUTION.lowestDie, fitness)
  const immunities = SPELL_IMMUNITIES.flatMap(([least, spells]) => (willpower >= least ? spells : []))
  return {
    stamina: figure('Carries freely', has.weightAllowance, pounds),
    muscle: [
      figure('To hit', has.hit, signed),
      figure('Damage', has.damage, signed),
      figure('Greatest lift', has.maxPress, pounds),
      figure('Open doors', has.openDoors, onD20, { procedure: 'open-doors' }),
      figure('Locked doors', has.forceDoors, onD20, { procedure: 'open-doors', with: { locked: true } }),
      figure('Bend bars', has.bendBars, percentage, { procedure: 'bend-bars' }),
    ].flat(),
    aim: figure('Missiles', has.missile, signed),
    balance: [figure('Reaction', has.reaction, signed), figure('Defence', has.defence, signed)].flat(),
    health: [
      figure('System shock', has.systemShock, percentage, { procedure: 'system-shock' }),
      basis.grants.giverOf('own-poison-save') ? [] : figure('Poison save', has.poisonSave, signed),
      figure('Regains a hit point in', has.regeneration, (turns) => plural(turns, 'turn')),
    ].flat(),
    fitness: [
      figure('Each hit die', has.hitPoints, signed),
      words('Lowest roll of a hit die', lowestDie > 1 ? String(lowestDie) : ''),
      figure('Resurrection', has.resurrection, percentage, { procedure: 'resurrection' }),
    ].flat(),
    reason: [
      figure('Highest wizard spell', has.highestSpell, (level) => (level > 0 ? `level ${level}` : 'none')),
      has.mostSpells
        ? figure('Spells of each level', has.mostSpells, numeral)
        : words('Spells of each level', 'any number'),
      figure('Immune to illusions', has.illusionImmunity, (level) => `to level ${level}`),
    ].flat(),
    knowledge: [
      figure('Bonus slots', has.bonusSlots, numeral),
      figure('Learn a spell', has.learnSpell, percentage),
    ].flat(),
    intuition: [
      words('Bonus priest spells', lookUp(INTUITION_SLOTS, intuition).join('/') || 'none'),
      figure('Priest spell failure', has.spellFailure, percentage),
    ].flat(),
    willpower: [
      figure('Mind magic', has.magicDefence, signed),
      words('Immune to', immunities.join(', ')),
    ].flat(),
    leadership: [figure('Henchmen', has.henchmen, numeral), figure('Loyalty', has.loyalty, signed)].flat(),
    appearance: figure('First impression', has.firstImpression, signed),
  }
}

/** Each score's figures in one line. */
export function abilityNotesOf(basis: Basis): Record<SubAbility, string> {
  const figures = abilityFiguresOf(basis)
  const inALine = ({ label, text }: AbilityFigure) => `${label.toLowerCase()} ${text}`
  return Object.fromEntries(
    SUB_ABILITIES.map((half) => [half, capitalised(figures[half].map(inALine).join(', '))]),
  ) as Record<SubAbility, string>
}
