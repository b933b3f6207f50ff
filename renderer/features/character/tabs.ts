import type { Sheet } from '@shared/games'
import type { Component } from 'vue'
import Adnd2eCombat from '../games/adnd2e/CombatTab.vue'
import Adnd2eOverview from '../games/adnd2e/OverviewTab.vue'
import ClassSkills from '../games/adnd2e/SkillsTab.vue'
import Spells from '../games/adnd2e/SpellsTab.vue'
import D20Combat from '../games/d20/CombatTab.vue'
import D20Overview from '../games/d20/OverviewTab.vue'
import D20Skills from '../games/d20/SkillsTab.vue'
import Gear from '../gear/GearTab.vue'
import Proficiencies from '../games/adnd2e/proficiencies/ProficienciesTab.vue'
import Log from './LogTab.vue'
import Notes from './NotesTab.vue'

export const TAB_FOR_POOL = { nonweapon: 'Proficiencies', weapon: 'Combat', skills: 'Skills' }

export function tabsOf(sheet: Sheet): Record<string, Component> {
  if (sheet.system === 'd20')
    return { Overview: D20Overview, Skills: D20Skills, Combat: D20Combat, Gear, Notes, Log }
  return {
    Overview: Adnd2eOverview,
    Proficiencies,
    Combat: Adnd2eCombat,
    ...(sheet.classSkills.length > 0 && { Skills: ClassSkills }),
    ...(sheet.spellcasting.length > 0 && { Spells }),
    Gear,
    Notes,
    Log,
  }
}
