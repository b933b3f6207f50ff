import type { D20Sheet } from '@shared/games/d20/sheet'
import type { GameScreens } from '../../sheet/game-screens'
import CombatTab from './CombatTab.vue'
import OverviewTab from './OverviewTab.vue'
import SkillsTab from './SkillsTab.vue'

export const D20_SCREENS: GameScreens<D20Sheet> = {
  tabs: () => ({ Overview: OverviewTab, Skills: SkillsTab, Combat: CombatTab }),
  trainingSteps: () => ({ Skills: SkillsTab }),
  headline: ({ movement }) => [`Speed ${movement.value} ft`],
  tabFor: { skills: 'Skills', abilities: 'Overview', choices: 'Overview' },
  adjustingHint: '',
}
