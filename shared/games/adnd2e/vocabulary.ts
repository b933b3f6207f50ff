import { ABILITIES } from '../../model/adnd2e/abilities'
import type { Target, Vocabulary } from '../../model/bonus'
import { commonTargets, familyOf, targetList, targetsIn } from '../../model/targets'
import { GUARD_TRAITS, WEATHER_TRAITS } from '../common/conditions'
import { SKILL_NAMES } from './class-skill-tables'
import { SAVE_NAMES } from './saves'

export const HINDRANCES = {
  armor: 'in armour',
  'magic-armor': 'in magic armour',
  'non-leather-armor': 'in armour other than leather',
  'metal-armor': 'in metal armour',
  shield: 'with a shield',
  'magic-strength': 'while an item sets Strength',
  'no-warrior': 'for one who is no warrior',
  'no-wizard': 'for one who is no wizard',
  'no-priest': 'for one who is no priest',
}

const named = (names: Record<string, string>) => Object.entries(names).map(([id, name]) => ({ id, name }))

export const VOCABULARY: Vocabulary = {
  ...targetList((content) => [
    ...commonTargets(ABILITIES),
    ...targetsIn('Combat', { attacks: 'attacks a round' }, { situational: false, forms: ['times'] }),
    ...familyOf(
      'save',
      'all saves',
      named(SAVE_NAMES).map(({ id, name }) => ({ id, name: `saves against ${name.toLowerCase()}` })),
    ),
    ...targetsIn(
      'Body',
      { 'natural-healing': 'a day’s natural healing' },
      { situational: false, forms: ['times'] },
    ),
    ...familyOf('skill', 'all class skills', named(SKILL_NAMES)).map((each): Target => ({
      ...each,
      forms: ['set'],
    })),
    ...targetsIn(
      'Spells',
      Object.fromEntries(
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => [
          `wizard-slots.${level}`,
          `a wizard’s slots of level ${level}`,
        ]),
      ),
      { situational: false, forms: ['times'] },
    ),
    ...familyOf(
      'proficiency',
      'all proficiencies',
      [...content.proficiency.values()].sort((a, b) => a.name.localeCompare(b.name, 'en')),
    ),
  ]),
  types: [
    'armor',
    'shield',
    'protection',
    'cloak',
    'luck',
    'blessing',
    'hardiness',
    'giant-strength',
    'ioun',
  ],
  abilities: ABILITIES,
  takesPercentile: ['ability.strength', 'ability.muscle', 'ability.stamina'],
  hindrances: HINDRANCES,
  traits: {
    ...GUARD_TRAITS,
    ...WEATHER_TRAITS,
    'fighters-attack': 'Has the THAC0 of a fighter of its level',
    'own-poison-save': 'Its bonus against poison takes the place of Health’s',
    'resists-charm': 'Its chance is rolled before a save against sleep or charm',
    'turns-undead': 'Turns undead',
    backstabs: 'Backstabs',
    'two-weapons': 'Uses two weapons at no penalty in light armour',
  },
}
