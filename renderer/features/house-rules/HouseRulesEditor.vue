<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed, ref, type Component } from 'vue'
import { SETTINGS } from '@shared/games'
import type { System } from '@shared/model/character'
import { SYSTEMS } from '@shared/model/definitions/common'
import { SYSTEM_NAMES } from '@shared/model/describe'
import type { HouseRules } from '@shared/model/house-rules'
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import SegmentedField from '@/ui/SegmentedField.vue'
import DefinitionList from './DefinitionList.vue'
import type { RulesEvents } from './editor'
import SettingTables from './SettingTables.vue'
import RuleSwitches from './RuleSwitches.vue'
import RulingFigures from './RulingFigures.vue'
import SavePack from './SavePack.vue'
import SlotTables from './SlotTables.vue'

const props = defineProps<{
  rules: HouseRules
  name: string
  /** A party has one game. The table's own rules have a part for each. */
  system?: System
}>()
const emit = defineEmits<RulesEvents>()

const records = useRecords()

const games = [
  ...SYSTEMS.map((system) => ({
    value: system as string,
    label: SYSTEM_NAMES[system],
    system,
    setting: undefined,
  })),
  ...SETTINGS.map((setting) => ({ value: setting.id, label: setting.name, system: setting.system, setting })),
].filter(({ system }) => system === (props.system ?? system))
const TABLES_OF: Record<System, Component> = { adnd2e: SlotTables, d20: SettingTables }
const played = games.find(({ system, setting }) =>
  records.listings.some((each) => each.system === system && each.setting === setting?.id),
)
const chosen = ref((played ?? games[0]!).value)
const shown = computed(() => games.find(({ value }) => value === chosen.value)!)

const change = (label: string, rules: HouseRules) => emit('change', label, rules)
</script>

<template>
  <div class="editor stack">
    <div class="row">
      <p class="muted">
        Whatever you leave alone keeps the books’ figure. One pack hands all of it to your players.
      </p>
      <button class="button" @click="host.chooseFiles()"><FolderOpen /> Open a pack</button>
      <SavePack :rules :name :system />
    </div>
    <SegmentedField v-if="games.length > 1" v-model="chosen" class="game" label="Game" :options="games" />
    <DefinitionList :key="chosen" :rules :system="shown.system" :setting="shown.setting" @change="change" />
    <RuleSwitches :rules :system="shown.system" @change="change" />
    <RulingFigures :rules :system="shown.system" @change="change" />
    <component :is="TABLES_OF[shown.system]" :rules @change="change" />
  </div>
</template>

<style scoped>
.editor {
  gap: 24px;
}
p {
  flex: 1 1 260px;
}
.game {
  align-self: flex-start;
}
</style>
