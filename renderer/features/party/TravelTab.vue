<script setup lang="ts">
import { useParty } from './context'
import SurroundingFields from './SurroundingFields.vue'
import JobList from './JobList.vue'
import JourneyForecast from './JourneyForecast.vue'
import PartyFigures from './PartyFigures.vue'
import RouteSection from './RouteSection.vue'
import TodaySection from './TodaySection.vue'

const { company } = useParty()
</script>

<template>
  <RouteSection />
  <PartyFigures :company />
  <SurroundingFields />
  <JobList />
  <TodaySection />
  <JourneyForecast v-if="company.present.length" />
</template>
