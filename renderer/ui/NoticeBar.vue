<script setup lang="ts">
import { X } from '@lucide/vue'
import { notice } from './notices'

function act() {
  const { action } = notice.value ?? {}
  notice.value = null
  action?.run()
}
</script>

<template>
  <div class="notices" role="status" aria-label="Notices">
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
