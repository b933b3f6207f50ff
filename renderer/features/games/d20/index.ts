import type { D20Sheet } from '@shared/games/d20/sheet'
import type { GameScreens } from '../../sheet/game-screens'
import BuildTab from './BuildTab.vue'
import { d20Play } from './play'
import SkillsTab from './SkillsTab.vue'

export const D20_SCREENS: GameScreens<D20Sheet> = {
  play: d20Play,
  tabs: () => ({ Build: BuildTab, 'Skills and feats': SkillsTab }),
  formerTabs: { Skills: 'Skills and feats' },
  trainingSteps: () => ({ Skills: SkillsTab }),
  headline: ({ movement }) => [`Speed ${movement.value} ft`],
  tabFor: { spells: 'Spells', choices: 'Build', skills: 'Skills and feats', abilities: 'Build' },
  adjustingHint: '',
}
