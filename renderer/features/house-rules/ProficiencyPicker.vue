<script setup lang="ts">
// A proficiency, with a field for its specialty if it takes one.
import type { Catalogue } from '@shared/games/adnd2e/proficiencies/catalogue'
import type { Option } from '@shared/core/inputs'
import { capitalised } from '@shared/core/text'
import { computed } from 'vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { including } from './editor'

const props = defineProps<{ label: string; options: Option[]; catalogue: Catalogue }>()
const pick = defineModel<{ id: string; specialty?: string }>({ required: true })

const definition = computed(() => props.catalogue.get(pick.value.id))
</script>

<template>
  <SelectField
    :label
    hide-label
    :options="including(options, pick.id)"
    :model-value="pick.id"
    @update:model-value="pick = { id: $event }"
  />
  <TextField
    v-if="definition?.specialty"
    :label="capitalised(definition.specialty)"
    hide-label
    :placeholder="`Any ${definition.specialty}`"
    :suggestions="definition.specialtyExamples"
    :model-value="pick.specialty"
    @update:model-value="pick = $event.trim() ? { id: pick.id, specialty: $event } : { id: pick.id }"
  />
</template>
