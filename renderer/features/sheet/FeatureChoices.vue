<script setup lang="ts">
import { computed } from 'vue'
import { choiceRows } from '@shared/model/feature-choices'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from './context'
import FeatureChoice from './FeatureChoice.vue'

const { sheet } = useCharacter()
// What is open when the section is drawn comes first. No row moves while the user picks.
const open = new Set(choiceRows(sheet.value).flatMap(({ id, picks }) => (picks?.left ? id : [])))
const rows = computed(() =>
  choiceRows(sheet.value).toSorted((a, b) => Number(open.has(b.id)) - Number(open.has(a.id))),
)
</script>

<template>
  <PageSection v-if="rows.length" title="Choices">
    <FeatureChoice v-for="row in rows" :key="row.id" :row />
  </PageSection>
</template>
