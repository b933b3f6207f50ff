<script setup lang="ts">
import TextField from '@/ui/TextField.vue'

defineProps<{ label: string; hint?: string }>()
const numbers = defineModel<number[]>({ required: true })

/** "2,000; 4,000" has commas for thousands. Without a semicolon or a space after each, they would be ambiguous. */
const read = (text: string) =>
  text
    .replace(/(?<=\d),(?=\d{3}(\D|$))/g, /[;\s]/.test(text.trim()) ? '' : ',')
    .split(/[;,\s]+/)
    .filter(Boolean)
    .map(Number)

const faultIn = (text: string) =>
  read(text).every(Number.isInteger) ? '' : 'Enter whole numbers, with a comma and a space between them.'
</script>

<template>
  <TextField
    :label
    :hint
    lazy
    until-left
    :check="faultIn"
    :model-value="numbers.join(', ')"
    @update:model-value="numbers = read($event)"
  />
</template>
