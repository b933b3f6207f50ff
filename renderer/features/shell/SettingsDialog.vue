<script setup lang="ts">
import { useSetting } from '@/storage/settings'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import PaperField from '../files/PaperField.vue'

defineEmits<{ close: [] }>()
const [theme, paper] = [useSetting('theme'), useSetting('paper')]

const THEMES = [
  { value: 'system', label: 'As the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const
</script>

<template>
  <ModalDialog title="Settings" @close="$emit('close')" @submit="$emit('close')">
    <SegmentedField v-model="theme" label="Theme" :options="THEMES" />
    <PaperField v-model="paper" />
    <template #actions><button class="button primary">Done</button></template>
  </ModalDialog>
</template>
