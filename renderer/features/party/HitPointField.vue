<script setup lang="ts">
import { ref } from 'vue'
import { answer } from '@shared/core/answer'
import { numeral } from '@shared/core/text'
import { readChange } from '@shared/party/roster/wounds'
import { notify } from '@/ui/notices'

const props = defineProps<{ name: string; current: number }>()
const emit = defineEmits<{ change: [by: number] }>()
const typed = ref<string | null>(null)

function settle({ target }: Event) {
  const text = typed.value
  typed.value = null
  if (!text?.trim()) return
  const change = answer(() => readChange(text, props.current))
  if (!change.ok) notify(change.error.message, { tone: 'warn' })
  else if (change.value) emit('change', change.value)
  // Ready for the next blow.
  requestAnimationFrame(() => document.activeElement === target && (target as HTMLInputElement).select())
}
</script>

<template>
  <input
    :value="typed ?? numeral(current)"
    :aria-label="`${name}’s hit points`"
    title="Type −6 for damage, +4 for healing, or the new total"
    autocomplete="off"
    maxlength="8"
    @input="typed = ($event.target as HTMLInputElement).value"
    @change.stop
    @focus="($event.target as HTMLInputElement).select()"
    @blur="settle"
    @keydown.enter="settle"
    @keydown.esc="typed = null"
  />
</template>

<style scoped>
input {
  width: 48px;
  padding-inline: 4px !important;
  font-weight: 600;
  text-align: center;
}
</style>
