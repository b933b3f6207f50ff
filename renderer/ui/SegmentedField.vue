<script setup lang="ts" generic="V extends string">
import { useId } from 'vue'

defineProps<{
  modelValue?: V | null
  label: string
  options: readonly { value: V; label: string }[]
  hideLabel?: boolean
  hint?: string
}>()
defineEmits<{ 'update:modelValue': [value: V] }>()
const name = useId()
</script>

<template>
  <div class="field" role="radiogroup" :aria-label="label" :aria-describedby="hint && name">
    <span v-if="!hideLabel" class="label" aria-hidden="true">{{ label }}</span>
    <div class="segments">
      <label v-for="option in options" :key="option.value">
        <input
          type="radio"
          :name
          :checked="option.value === modelValue"
          @change="$emit('update:modelValue', option.value)"
        />
        {{ option.label }}
      </label>
    </div>
    <span v-if="hint" :id="name" class="hint">{{ hint }}</span>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--rule);
  overflow: hidden;
}
.segments:has(:focus-visible) {
  outline: 2px solid var(--green);
  outline-offset: 2px;
}
label {
  position: relative;
  flex: 1 1 auto;
  padding: 5px 10px;
  background: var(--card);
  font-size: 13.5px;
  text-align: center;
}
label:has(:checked) {
  background: var(--green);
  color: var(--on-green);
}
.segments input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 0;
  opacity: 0;
}
</style>
