<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { percent } from '@shared/core/text'
import { forecastFiguresOf } from '@shared/party/forecast/figures'
import { MOST_DAYS, type Forecast } from '@shared/party/forecast/forecast'
import { notify } from '@/ui/notices'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import StatCard from '@/ui/StatCard.vue'
import { useParty } from './context'
import ForecastChart from './ForecastChart.vue'

const { company } = useParty()
const miles = ref<number | null>(null)
const patrolChecks = ref(1)
const shown = shallowRef<{ forecast: Forecast; assumptions: string[] } | null>(null)

const NAMES = { food: 'Food lasts', water: 'Water lasts', lost: 'Gets lost', noticed: 'Is noticed' }
const risks = computed(() =>
  (Object.keys(NAMES) as (keyof typeof NAMES)[])
    .filter((key) => key !== 'noticed' || company.value.travel.patrols)
    .map((key) => ({ key, name: NAMES[key] })),
)
const likelyDay = computed(
  () => (shown.value?.forecast.days.findIndex(({ arrived }) => arrived >= 0.5) ?? -1) + 1,
)

/** The forecast follows the party, but waits for a pause, so that no edit waits for it. */
const PAUSE_MS = 150
watch([company, miles, patrolChecks], (_now, _before, onStale) => {
  if (!miles.value) return (shown.value = null)
  let worker: Worker | undefined
  const timer = setTimeout(() => {
    const { figures, assumptions } = forecastFiguresOf(company.value, miles.value!, patrolChecks.value)
    worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Forecast>) => (shown.value = { forecast: data, assumptions })
    worker.onerror = () => notify('The forecast could not be worked out.', { tone: 'bad' })
    worker.postMessage(figures)
  }, PAUSE_MS)
  onStale(() => {
    clearTimeout(timer)
    worker?.terminate()
  })
})
</script>

<template>
  <PageSection title="Forecast">
    <template #tools><span v-if="shown" class="tag good">Exact odds</span></template>
    <div class="row ask">
      <NumberField v-model="miles" label="Miles to go" optional :min="1" :max="5000" @clear="miles = null" />
      <NumberField
        v-if="company.travel.patrols"
        v-model="patrolChecks"
        label="Patrol checks a day"
        :max="24"
      />
      <p v-if="!shown" class="muted">
        Give a distance to see the odds, in these surroundings and with these jobs.
      </p>
    </div>
    <div role="status" aria-label="The whole journey">
      <div v-if="shown?.forecast.whole" class="cards">
        <StatCard label="Likely to take">{{ likelyDay }} {{ likelyDay === 1 ? 'day' : 'days' }}</StatCard>
        <StatCard v-for="{ key, name } in risks" :key :label="name">{{
          percent(shown.forecast.whole[key])
        }}</StatCard>
      </div>
      <p v-else-if="shown" class="note warn">
        This journey may well take more than {{ MOST_DAYS }} days. Try a shorter stage, or a better guide.
      </p>
    </div>
    <template v-if="shown">
      <ForecastChart
        :days="shown.forecast.days"
        :series="[{ key: 'arrived', name: 'Has arrived' }, ...risks]"
      />
      <p class="muted small">
        {{ shown.assumptions.join(' ') }} Second helpings and saved water are left out.
      </p>
    </template>
  </PageSection>
</template>

<style scoped>
.ask {
  align-items: end;
  gap: 8px 16px;
}
.ask p {
  padding-bottom: 5px;
}
</style>
