<script setup lang="ts" generic="V extends string">
import { nextTick } from 'vue'
import type { FieldProps } from './field'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<
  FieldProps & {
    modelValue?: V | null
    options: readonly { value: V; label: string }[]
    placeholder?: string
  }
>()
const emit = defineEmits<{ 'update:modelValue': [value: V] }>()

async function onChange(event: Event) {
  const select = event.target as HTMLSelectElement
  emit('update:modelValue', select.value as V)
  // The owner may refuse the choice, or use it as an action and keep no value.
  await nextTick()
  select.value = props.modelValue ?? ''
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" v-bind="{ label, hint, inline, hideLabel }">
    <select :id :value="modelValue ?? ''" :aria-describedby="describedBy" @change="onChange">
      <option v-if="placeholder" value="" disabled>{{ placeholder }}</option>
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </FieldFrame>
</template>
