<script setup lang="ts">
import type { Paper } from '@shared/host/types'
import SegmentedField from '@/ui/SegmentedField.vue'

const paper = defineModel<Paper>({ required: true })

const PAPERS = [
  { value: 'A4', label: 'A4' },
  { value: 'Letter', label: 'Letter' },
] as const
</script>

<template>
  <SegmentedField v-model="paper" label="Paper" :options="PAPERS" />
</template>
