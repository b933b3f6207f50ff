<script setup lang="ts" generic="V extends string">
import { computed, nextTick } from 'vue'
import type { FieldProps } from './field'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<
  FieldProps & {
    modelValue?: V | null
    /** Those with a `group` stand under it as a heading. */
    options: readonly { value: V; label: string; group?: string }[]
    placeholder?: string
  }
>()
const emit = defineEmits<{ 'update:modelValue': [value: V] }>()

const groups = computed(() => [...new Set(props.options.flatMap(({ group }) => group ?? []))])
const under = (heading?: string) => props.options.filter(({ group }) => group === heading)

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
      <option v-for="option in under()" :key="option.value" :value="option.value">{{ option.label }}</option>
      <optgroup v-for="group in groups" :key="group" :label="group">
        <option v-for="option in under(group)" :key="option.value" :value="option.value">
          {{ option.label }}
        </option>
      </optgroup>
    </select>
  </FieldFrame>
</template>
