<script setup lang="ts">
import { computed, ref } from 'vue'
import { progressOf } from '@shared/model/party/route'
import { journeyOf } from '@shared/model/party/journey'
import { MOST_DAYS, RISKS, type Forecast } from '@shared/party/forecast/forecast'
import { otherPlans } from '@shared/party/forecast/plans'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { useParty } from '../context'
import ForecastChart from './ForecastChart.vue'
import { MOST_FORECAST, useForecast } from './use-forecast'

const props = defineProps<{ forecast: Forecast | null }>()
const miles = defineModel<number | null>('miles', { required: true })
const { party, company, announce } = useParty()

const NAMES = {
  hungry: 'go hungry',
  thirsty: 'go thirsty',
  lost: 'get lost',
  noticed: 'get seen',
  falls: 'one falls',
}
const risks = computed(() =>
  RISKS.filter((key) => key !== 'noticed' || company.value.travel.patrols).map((key) => ({
    key,
    name: NAMES[key],
  })),
)
const hasRoute = computed(() => Boolean(progressOf(party.value)?.left))
const isAsked = computed(() => hasRoute.value || miles.value)

const plans = computed(() => (company.value.present.length > MOST_FORECAST ? [] : otherPlans(company.value)))
const chosen = ref('')
const plan = computed(() => plans.value.find(({ id }) => id === chosen.value))
const other = useForecast(
  computed(() => plan.value?.event().party ?? null),
  miles,
)
const answers = computed(() => [
  { name: 'As they are', forecast: props.forecast },
  ...(plan.value ? [{ name: plan.value.name, forecast: other.value }] : []),
])

const whole = (chance: number) => `${Math.round(chance * 100)}%`
const chartOpen = ref(false)

function takeUp() {
  if (announce(plan.value!.event())) chosen.value = ''
}
</script>

<template>
  <PageSection title="Will they make it?">
    <template #tools>
      <span v-if="hasRoute" class="muted small">Along the whole route</span>
      <NumberField
        v-else
        v-model="miles"
        class="miles"
        label="Miles to go"
        inline
        optional
        :min="1"
        :max="5000"
        @clear="miles = null"
      />
    </template>
    <p v-if="company.present.length > MOST_FORECAST" class="muted">
      The forecast takes parties of up to {{ MOST_FORECAST }} members.
    </p>
    <p v-else-if="!isAsked" class="muted">Plan a route, or give a distance, to see the odds.</p>
    <div v-else class="card padded stack">
      <div
        v-for="{ name, forecast: each } in answers"
        :key="name"
        role="status"
        :aria-label="`Forecast: ${name}`"
        :aria-busy="!each"
        class="answer"
      >
        <strong v-if="answers.length > 1" class="small">{{ name }}</strong>
        <div class="row odds">
          <p>
            <span class="figure">{{
              !each ? '…' : each.arrival.likely ? `Day ${each.arrival.likely}` : whole(each.whole.arrived)
            }}</span>
            <span class="muted small">{{ each && !each.arrival.likely ? 'ever arrive' : 'arrival' }}</span>
          </p>
          <p v-for="risk in risks" :key="risk.key">
            <span class="figure">{{ each ? whole(each.whole[risk.key]) : '…' }}</span>
            <span class="muted small">{{ risk.name }}</span>
          </p>
          <p>
            <span class="figure">{{ each ? Math.round(each.harm) : '…' }}</span>
            <span class="muted small">damage</span>
          </p>
        </div>
      </div>
      <div class="row">
        <SelectField
          v-model="chosen"
          class="grow"
          label="What if"
          hide-label
          :options="[
            { value: '', label: 'What if…' },
            ...plans.map(({ id, name }) => ({ value: id, label: name })),
          ]"
        />
        <button v-if="plan" class="button small" @click="takeUp">Do that</button>
      </div>
      <details @toggle="chartOpen = ($event.target as HTMLDetailsElement).open">
        <summary class="muted small">
          {{
            forecast
              ? `From ${forecast.journeys} journeys: each chance is within ${Math.ceil(forecast.margin * 100)} points`
              : 'Playing the journey…'
          }}
        </summary>
        <div v-if="chartOpen && forecast" class="stack">
          <template v-for="{ name, forecast: each } in answers" :key="name">
            <strong v-if="each && plan" class="small">{{ name }}</strong>
            <ForecastChart
              v-if="each"
              :days="each.days"
              :today="journeyOf(party).day"
              :series="[{ key: 'arrived', name: 'have arrived' }, ...risks]"
          /></template>
          <p class="muted small">
            The margin holds 19 times in 20. Each journey starts from this moment, with today’s jobs and every
            roll of the day, and is given up after {{ MOST_DAYS }} days. Damage is what hardship deals the
            whole party. Encounters are counted ({{ forecast.encounters.toFixed(1) }} on average) and not
            fought.
            {{ company.travel.doubts?.(company).filter(Boolean).join(' ') }}
          </p>
        </div>
      </details>
    </div>
  </PageSection>
</template>

<style scoped>
.card.padded {
  padding-block: 10px;
  gap: 8px;
}
.odds {
  justify-content: space-between;
  gap: 4px 8px;
}
.odds p {
  display: grid;
  line-height: 1.3;
}
.miles.field.inline > :deep(.label) {
  flex: none;
}
</style>
