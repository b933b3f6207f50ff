import type { D20Sheet } from '@shared/games/d20/sheet'
import type { GameScreens } from '../../sheet/game-screens'
import BuildTab from './BuildTab.vue'
import FeatList from './FeatList.vue'
import LanguageList from './LanguageList.vue'
import { d20Play } from './play'
import SkillList from './SkillList.vue'
import SkillsTab from './SkillsTab.vue'

export const D20_SCREENS: GameScreens<D20Sheet> = {
  play: d20Play,
  tabs: () => ({ Build: BuildTab, 'Skills and feats': SkillsTab }),
  formerTabs: { Skills: 'Skills and feats' },
  trainingSteps: ({ languages }) => ({
    Skills: SkillList,
    ...(languages && { Languages: LanguageList }),
    Feats: FeatList,
  }),
  askedOnLevelUp: { feats: FeatList, languages: LanguageList },
  headline: ({ movement }) => [`Speed ${movement.value} ft`],
  tabFor: {
    spells: 'Spells',
    choices: 'Build',
    skills: 'Skills and feats',
    languages: 'Skills and feats',
    feats: 'Skills and feats',
    abilities: 'Build',
  },
  adjustingHint: '',
}
