<script setup lang="ts">
import { useSetting } from '@/storage/settings'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'

defineEmits<{ close: [] }>()
const [theme, paper] = [useSetting('theme'), useSetting('paper')]

const THEMES = [
  { value: 'system', label: 'As the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const
const PAPERS = [
  { value: 'A4', label: 'A4' },
  { value: 'Letter', label: 'Letter' },
] as const
</script>

<template>
  <ModalDialog title="Settings" @close="$emit('close')" @submit="$emit('close')">
    <SegmentedField v-model="theme" label="Theme" :options="THEMES" />
    <SegmentedField v-model="paper" label="Paper for PDFs" :options="PAPERS" />
    <template #actions><button class="button primary">Done</button></template>
  </ModalDialog>
</template>
