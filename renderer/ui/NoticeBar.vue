<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { notice } from './notices'

// A notice may go while one of its buttons has the focus, which then returns to where it came from.
const bar = useTemplateRef('bar')
let cameFrom: HTMLElement | null = null
function noteEntry({ relatedTarget }: FocusEvent) {
  if (!bar.value?.contains(relatedTarget as Node)) cameFrom = relatedTarget as HTMLElement | null
}
watch(notice, () => bar.value?.contains(document.activeElement) && cameFrom?.focus({ preventScroll: true }))

function act() {
  const { action } = notice.value ?? {}
  notice.value = null
  action?.run()
}
</script>

<template>
  <div ref="bar" class="notices" role="status" aria-label="Notices" @focusin="noteEntry">
    <div v-if="notice" class="note" :class="notice.tone">
      <span>{{ notice.text }}</span>
      <button v-if="notice.action" class="button small" @click="act">{{ notice.action.label }}</button>
      <button class="button quiet small" aria-label="Dismiss" @click="notice = null"><X /></button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 20;
  bottom: 14px;
  left: 50%;
  width: max-content;
  max-width: min(560px, 94vw);
  translate: -50%;
  pointer-events: none;
}
.note {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 7px 8px 7px 14px;
  border: 1px solid var(--edge);
  box-shadow: var(--shadow);
}
button {
  pointer-events: auto;
}
</style>
