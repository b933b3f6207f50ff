<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed, ref, type Component } from 'vue'
import type { System } from '@shared/model/character'
import { SYSTEMS } from '@shared/model/definitions/common'
import { SYSTEM_NAMES } from '@shared/model/describe'
import type { HouseRules } from '@shared/model/house-rules'
import { host } from '@/host'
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

const GAME_OPTIONS = SYSTEMS.map((value) => ({ value, label: SYSTEM_NAMES[value] }))
const TABLES_OF: Record<System, Component> = { adnd2e: SlotTables, d20: SettingTables }
const chosen = ref<System>(SYSTEMS[0])
const shown = computed(() => props.system ?? chosen.value)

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
    <SegmentedField v-if="!system" v-model="chosen" class="game" label="Game" :options="GAME_OPTIONS" />
    <DefinitionList :key="shown" :rules :system="shown" @change="change" />
    <RuleSwitches :rules :system="shown" @change="change" />
    <RulingFigures :rules :system="shown" @change="change" />
    <component :is="TABLES_OF[shown]" :rules @change="change" />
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
