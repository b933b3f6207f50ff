<script setup lang="ts">
import { Download, FolderOpen } from '@lucide/vue'
import type { System } from '@shared/model/character'
import { houseRulesFile } from '@shared/files/copies'
import { fileName } from '@shared/files/file-name'
import { fileText } from '@shared/files/write-file'
import type { HouseRules } from '@shared/model/house-rules'
import { host } from '@/host'
import { notify, notifyFailure } from '@/ui/notices'
import CustomProficiencies from './CustomProficiencies.vue'
import type { RulesEvents } from './editor'
import KitList from './KitList.vue'
import MidnightTables from './MidnightTables.vue'
import RuleSwitches from './RuleSwitches.vue'
import RulingFigures from './RulingFigures.vue'
import SlotTables from './SlotTables.vue'

const props = defineProps<{
  rules: HouseRules
  name: string
  /** Leaves out the sections that only the other system uses. */
  system?: System
}>()
const emit = defineEmits<RulesEvents>()

const change = (label: string, rules: HouseRules) => emit('change', label, rules)

async function saveAsFile() {
  try {
    const suffix = /house rules/i.test(props.name) ? '' : ' house rules'
    const saved = await host.saveFile(
      fileName(props.name, 'json', suffix),
      fileText(houseRulesFile(props.rules)),
    )
    if (saved) notify(`Saved ${saved}.`)
  } catch (error) {
    notifyFailure(error)
  }
}
</script>

<template>
  <div class="editor stack">
    <div class="row">
      <p class="muted">
        Whatever you leave alone keeps the books’ figure. One file hands all of it to your players.
      </p>
      <button class="button" @click="host.chooseFiles()"><FolderOpen /> Open a file</button>
      <button class="button" @click="saveAsFile"><Download /> Save as a file</button>
    </div>
    <template v-if="system !== 'd20'">
      <CustomProficiencies :rules @change="change" />
      <KitList :rules @change="change" />
      <SlotTables :rules @change="change" />
    </template>
    <RuleSwitches :rules :system @change="change" />
    <RulingFigures :rules :system @change="change" />
    <MidnightTables v-if="system !== 'adnd2e'" :rules @change="change" />
  </div>
</template>

<style scoped>
.editor {
  gap: 24px;
}
p {
  flex: 1 1 260px;
}
</style>
