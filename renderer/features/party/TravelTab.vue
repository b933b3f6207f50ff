<script setup lang="ts">
import { useParty } from './context'
import ConditionFields from './ConditionFields.vue'
import JobList from './JobList.vue'
import JourneyForecast from './JourneyForecast.vue'
import PartyFigures from './PartyFigures.vue'
import TodaySection from './TodaySection.vue'

const { company } = useParty()
</script>

<template>
  <PartyFigures :company />
  <ConditionFields />
  <JobList />
  <TodaySection />
  <JourneyForecast v-if="company.present.length" />
</template>
