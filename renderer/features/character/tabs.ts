import { landed } from '@/landed'
import type { StoredCharacter } from '@/storage/tables'
import type { Component } from 'vue'
import ProficienciesTab from '../proficiencies/ProficienciesTab.vue'
import LogTab from './LogTab.vue'
import NotesTab from './NotesTab.vue'

const SHARED = { Gear: landed('gear/GearTab'), Notes: NotesTab, Log: LogTab }
const ADND2E = {
  Overview: landed('adnd2e/OverviewTab'),
  Proficiencies: ProficienciesTab,
  Combat: landed('adnd2e/CombatTab'),
  Skills: landed('adnd2e/SkillsTab'),
  Spells: landed('adnd2e/SpellsTab'),
  ...SHARED,
}
const D20 = {
  Overview: landed('d20/OverviewTab'),
  Skills: landed('d20/SkillsTab'),
  Combat: landed('d20/CombatTab'),
  ...SHARED,
}

export const tabsOf = (character: StoredCharacter): Record<string, Component> =>
  character.system === 'd20' ? D20 : ADND2E
