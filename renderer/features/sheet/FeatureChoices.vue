<script setup lang="ts">
import { computed } from 'vue'
import { choiceRows } from '@shared/model/feature-choices'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from './context'
import FeatureChoice from './FeatureChoice.vue'

const { sheet } = useCharacter()
const rows = computed(() => choiceRows(sheet.value))
</script>

<template>
  <PageSection v-if="rows.length" title="Choices">
    <FeatureChoice v-for="row in rows" :key="row.id" :row />
  </PageSection>
</template>
