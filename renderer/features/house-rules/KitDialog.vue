<script setup lang="ts">
import { catalogueOf } from '@shared/games/adnd2e/proficiencies/catalogue'
import { withKit } from '@shared/house-rules/editing'
import type { HouseRules, Kit } from '@shared/model/house-rules'
import { computed, ref, shallowRef } from 'vue'
import TextField from '@/ui/TextField.vue'
import DefinitionDialog from './DefinitionDialog.vue'
import { proficiencyOptions, type RulesEvents } from './editor'
import ProficiencyPicker from './ProficiencyPicker.vue'
import RowList from './RowList.vue'

const props = defineProps<{ rules: HouseRules; kit: Kit }>()
const emit = defineEmits<RulesEvents & { close: [] }>()

const name = ref(props.kit.name)
const grants = shallowRef(props.kit.grants)
const catalogue = computed(() => catalogueOf(props.rules))
const options = computed(() => proficiencyOptions(catalogue.value))

function save() {
  const oldName = props.kit.name || undefined
  const rules = withKit(props.rules, { ...props.kit, name: name.value, grants: grants.value }, oldName)
  emit('change', `${oldName ? 'Change' : 'Add'} ${name.value.trim()}`, rules)
}
</script>

<template>
  <DefinitionDialog :title="kit.name ? `Change ${kit.name}` : 'New kit'" :save @close="emit('close')">
    <TextField
      v-model="name"
      label="Name"
      hint="A character takes the kit by this name, on the Overview tab."
      autofocus
    />
    <h3>Free picks</h3>
    <RowList v-slot="{ row, update }" v-model="grants" noun="pick" :blank="{ id: options[0]!.value }">
      <ProficiencyPicker
        label="Proficiency granted"
        :options
        :catalogue
        :model-value="row"
        @update:model-value="update"
      />
    </RowList>
  </DefinitionDialog>
</template>
