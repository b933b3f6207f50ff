import type { Adnd2eSheet } from '@shared/games/adnd2e/sheet'
import type { GameScreens } from '../../sheet/game-screens'
import BuildTab from './BuildTab.vue'
import PercentileDie from './PercentileDie.vue'
import { adnd2ePlay } from './play'
import ProficienciesTab from './proficiencies/ProficienciesTab.vue'
import SkillsTab from './SkillsTab.vue'
import TrainingTab from './TrainingTab.vue'
import WeaponProficiencies from './WeaponProficiencies.vue'

export const ADND2E_SCREENS: GameScreens<Adnd2eSheet> = {
  play: adnd2ePlay,
  tabs: (sheet) => ({
    Build: BuildTab,
    Proficiencies: TrainingTab,
    ...(sheet.classSkills.length > 0 && { Skills: SkillsTab }),
  }),
  trainingSteps: (sheet) => ({
    Proficiencies: ProficienciesTab,
    Weapons: WeaponProficiencies,
    ...(sheet.classSkills.some(({ points }) => points) && { Skills: SkillsTab }),
  }),
  firstLevel: PercentileDie,
  headline: ({ thac0, movement }) => [`THAC0 ${thac0.value}`, `Move ${movement.value}`],
  tabFor: {
    spells: 'Spells',
    choices: 'Build',
    nonweapon: 'Proficiencies',
    weapon: 'Proficiencies',
    skills: 'Skills',
  },
  adjustingHint: 'A better AC, THAC0 or save is a lower number.',
}
