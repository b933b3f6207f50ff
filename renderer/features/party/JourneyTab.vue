<script setup lang="ts">
import { computed, ref } from 'vue'
import { progressOf } from '@shared/model/party/route'
import { setHardship } from '@shared/party/journey/surroundings'
import { isHalved, setHalved } from '@shared/party/journey/supplies'
import { refill } from '@shared/party/packs/stores'
import PageSection from '@/ui/PageSection.vue'
import ClockSection from './ClockSection.vue'
import { useParty } from './context'
import CampSection from './day/CampSection.vue'
import DaySection from './day/DaySection.vue'
import JourneyForecast from './forecast/JourneyForecast.vue'
import { useForecast } from './forecast/use-forecast'
import HealthSection from './HealthSection.vue'
import JobList from './JobList.vue'
import JournalEntries from './JournalEntries.vue'
import PartyFigures from './PartyFigures.vue'
import RouteSection from './RouteSection.vue'
import SurroundingFields from './SurroundingFields.vue'

defineEmits<{ accept: [] }>()
const { party, company, entries, apply, attempt } = useParty()

/** For a party with no route ahead of it. */
const miles = ref<number | null>(null)
const forecast = useForecast(party, miles)
const onRoute = computed(() => (progressOf(party.value)?.left ? forecast.value : null))
</script>

<template>
  <div
    v-if="party.hardship === undefined"
    class="note warn row spread"
    role="group"
    aria-label="Use hardship?"
  >
    <p class="grow">
      <strong>Use hardship for this party?</strong> Hunger, thirst, cold and heat would do harm, weather and
      heavy packs would slow the march, and each day would check for encounters. You see every harm before it
      is applied.
    </p>
    <button class="button primary" @click="apply(setHardship(party, true))">Use hardship</button>
    <button class="button" @click="apply(setHardship(party, false))">Leave it off</button>
  </div>
  <div class="stack">
    <RouteSection :forecast="onRoute" />
    <PartyFigures :company>
      <template #food>
        ·
        <button class="link" @click="apply(setHalved(party, 'food', !isHalved(party, 'food')))">
          {{ isHalved(party, 'food') ? 'Full rations' : 'Half rations' }}
        </button>
      </template>
      <template #water>
        · <button class="link" @click="attempt(() => refill(company))">Refill</button></template
      >
    </PartyFigures>
  </div>
  <div class="columns">
    <DaySection @accept="$emit('accept')" />
    <div class="stack side">
      <HealthSection v-if="company.everyone.length" />
      <JourneyForecast v-if="company.present.length" v-model:miles="miles" :forecast />
      <PageSection v-if="entries.length" title="Latest"
        ><JournalEntries :entries :first="2" brief
      /></PageSection>
    </div>
  </div>
  <SurroundingFields />
  <div class="columns">
    <JobList />
    <div class="stack side">
      <CampSection />
      <ClockSection />
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
  align-items: start;
  gap: 18px;
}
.side {
  gap: 18px;
}
@container pane (width < 900px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
