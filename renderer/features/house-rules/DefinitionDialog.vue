<script setup lang="ts">
import { answer } from '@shared/core/answer'
import { ref } from 'vue'
import ModalDialog from '@/ui/ModalDialog.vue'

const props = defineProps<{
  title: string
  wide?: boolean
  /** If it refuses, the form stays open and shows why. */
  save(): void
}>()
defineEmits<{ close: [] }>()

const refusal = ref('')

function submit() {
  // A field keeps its last good value while it shows a bad one, so saving now would save what is not on screen.
  const wrong = document.querySelector<HTMLElement>('dialog[open] :is(input:invalid, [aria-invalid="true"])')
  if (wrong) return wrong.focus()
  const result = answer(props.save)
  refusal.value = result.ok ? '' : result.error.message
}
</script>

<template>
  <ModalDialog :title :wide @close="$emit('close')" @submit="submit">
    <slot />
    <template #actions>
      <p v-if="refusal" class="note bad" role="alert">{{ refusal }}</p>
      <button type="button" class="button" @click="$emit('close')">Cancel</button>
      <button class="button primary">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.note {
  flex-basis: 100%;
}
</style>
