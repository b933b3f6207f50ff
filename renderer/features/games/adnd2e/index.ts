import type { Adnd2eSheet } from '@shared/games/adnd2e/sheet'
import type { GameScreens } from '../../sheet/game-screens'
import CombatTab from './CombatTab.vue'
import OverviewTab from './OverviewTab.vue'
import PercentileDie from './PercentileDie.vue'
import ProficienciesTab from './proficiencies/ProficienciesTab.vue'
import SkillsTab from './SkillsTab.vue'
import SpellsTab from './SpellsTab.vue'
import WeaponProficiencies from './WeaponProficiencies.vue'

export const ADND2E_SCREENS: GameScreens<Adnd2eSheet> = {
  tabs: (sheet) => ({
    Overview: OverviewTab,
    Proficiencies: ProficienciesTab,
    Combat: CombatTab,
    ...(sheet.classSkills.length > 0 && { Skills: SkillsTab }),
    ...(sheet.spellcasting.length > 0 && { Spells: SpellsTab }),
  }),
  trainingSteps: (sheet) => ({
    Proficiencies: ProficienciesTab,
    Weapons: WeaponProficiencies,
    ...(sheet.classSkills.some(({ points }) => points) && { Skills: SkillsTab }),
  }),
  firstLevel: PercentileDie,
  headline: ({ thac0, movement }) => [`THAC0 ${thac0.value}`, `Move ${movement.value}`],
  tabFor: { choices: 'Overview', nonweapon: 'Proficiencies', weapon: 'Combat', skills: 'Skills' },
  adjustingHint: 'A better AC, THAC0 or save is a lower number.',
}
