<script setup lang="ts">
import { nextTick } from 'vue'

const props = defineProps<{
  modelValue?: boolean
  label: string
  hint?: string
  hideLabel?: boolean
  disabled?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: boolean] }>()

async function onChange(event: Event) {
  const box = event.target as HTMLInputElement
  emit('update:modelValue', box.checked)
  // The owner may refuse the tick.
  await nextTick()
  box.checked = props.modelValue
}
</script>

<template>
  <label class="tick">
    <input type="checkbox" :checked="modelValue" :disabled @change="onChange" />
    <span :class="{ 'visually-hidden': hideLabel }">
      {{ label }}
      <span v-if="hint" class="hint muted">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.tick {
  display: inline-flex;
  align-items: flex-start;
  gap: 8px;
  min-height: 24px;
  padding-block: 2px;
  cursor: pointer;
}
.tick > input {
  margin-top: 1px;
}
.hint {
  display: block;
  font-size: 12px;
}
</style>
