import { landed } from '@/landed'
import type { Sheet } from '@shared/sheet'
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

export const TAB_FOR_POOL = { nonweapon: 'Proficiencies', weapon: 'Combat', skills: 'Skills' }

/** A 2e character has the Skills and Spells tabs only with a class that uses them. */
export function tabsOf(sheet: Sheet): Record<string, Component> {
  if (sheet.system === 'd20') return D20
  const unused = [!sheet.classSkills.length && 'Skills', !sheet.spellcasting.length && 'Spells']
  return Object.fromEntries(Object.entries(ADND2E).filter(([name]) => !unused.includes(name)))
}
