<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

defineProps<{ title: string; wide?: boolean }>()
defineEmits<{ close: []; submit: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()

onMounted(() => dialog.value?.showModal())
// Closing, unlike removal, hands the focus back to where it came from.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog ref="dialog" :class="{ wide }" :aria-labelledby="titleId" @cancel.self.prevent="$emit('close')">
    <form novalidate @submit.prevent="$emit('submit')">
      <h2 :id="titleId">{{ title }}</h2>
      <div class="body stack"><slot /></div>
      <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
      <button type="button" class="button quiet shut" aria-label="Close" @click="$emit('close')">
        <X />
      </button>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 480px;
  max-width: calc(100vw - 24px);
  max-height: none;
  padding: 0;
  border: 1px solid var(--rule);
  border-radius: 12px;
  background: var(--card);
  color: var(--ink);
  box-shadow: var(--shadow);
  text-align: left;
  white-space: normal;
}
dialog.wide {
  width: 760px;
}
dialog::backdrop {
  background: rgb(12 20 15 / 0.5);
}
form {
  display: flex;
  flex-direction: column;
  max-height: calc(100dvh - 32px);
}
h2 {
  padding: 18px 52px 6px 20px;
}
.body {
  position: relative;
  gap: 12px;
  padding: 8px 20px 18px;
  overflow-y: auto;
}
.body > :deep(*) {
  flex-shrink: 0;
}
.actions {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--rule);
}
.shut {
  position: absolute;
  top: 14px;
  right: 14px;
}
</style>
