<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'

const props = defineProps<{ tabs: readonly string[]; panelId: string }>()
const current = defineModel<string>()
const bar = useTemplateRef('bar')

async function show(index: number) {
  current.value = props.tabs.at(index % props.tabs.length)
  await nextTick()
  bar.value?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus()
}
</script>

<template>
  <div ref="bar" role="tablist" aria-label="Sections">
    <button
      v-for="(tab, index) in tabs"
      :key="tab"
      role="tab"
      :aria-selected="tab === current"
      :aria-controls="panelId"
      :tabindex="tab === current ? 0 : -1"
      @click="current = tab"
      @keydown.right.prevent="show(index + 1)"
      @keydown.left.prevent="show(index - 1)"
      @keydown.home.prevent="show(0)"
      @keydown.end.prevent="show(-1)"
    >
      {{ tab }}
    </button>
  </div>
</template>

<style scoped>
[role='tablist'] {
  display: flex;
  flex-wrap: wrap;
  gap: 0 clamp(12px, 1.6vw, 22px);
  border-bottom: 1px solid var(--rule);
}
button {
  margin-bottom: -1px;
  padding: 8px 0;
  border-bottom: 2px solid transparent;
  color: var(--muted);
  font-weight: 600;
}
button:hover {
  color: var(--ink);
}
button[aria-selected='true'] {
  border-color: var(--green);
  color: var(--ink);
}
button:focus-visible {
  outline: 2px solid var(--green);
}
</style>
