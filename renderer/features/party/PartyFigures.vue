<script setup lang="ts">
import {
  CloudFog,
  CloudRain,
  CloudSnow,
  Cloud,
  Droplet,
  Drumstick,
  Footprints,
  Sun,
  ThermometerSun,
} from '@lucide/vue'
import { computed } from 'vue'
import { hundredths, lineIfAny, plus, SOURCE } from '@shared/core/explained'
import { capitalised, numeral, plural } from '@shared/core/text'
import type { Company } from '@shared/model/party/company'
import { journeyOf } from '@shared/model/party/journey'
import { SUPPLIES, UNITS } from '@shared/model/party/supplies'
import { surroundingsOf } from '@shared/model/party/surroundings'
import { weatherName } from '@shared/model/party/weather'
import { paceOf } from '@shared/party/journey/pace'
import { dailyNeed, daysLeft, foundToday, isHalved } from '@shared/party/journey/supplies'
import { stockOf } from '@shared/party/packs/stores'
import { travellersInWords } from '@shared/party/roster/followers'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'

const props = defineProps<{ company: Company }>()

const SKIES = {
  clear: Sun,
  overcast: Cloud,
  fog: CloudFog,
  rain: CloudRain,
  snow: CloudSnow,
  'great-heat': ThermometerSun,
}
const ICONS = { food: Drumstick, water: Droplet }

const journey = computed(() => journeyOf(props.company.party))
const around = computed(() => surroundingsOf(props.company.party))
const pace = computed(() => paceOf(props.company))
const stocks = computed(() =>
  SUPPLIES.map((supply) => {
    const { company } = props
    const name = capitalised(supply)
    const stock = plus(
      stockOf(company, supply),
      lineIfAny('Found today', foundToday(company, supply), SOURCE.sheet),
    )
    const days = daysLeft(company, supply)
    const lasting = days
      ? `${name} for ${plural(days, 'day')}`
      : stock.value
        ? `${name} for under a day`
        : `No ${supply}`
    const heading =
      supply === 'water' && around.value.watered ? 'Water at hand' : days === null ? name : lasting
    return { supply, name, stock, heading, short: days === 0, need: dailyNeed(company, supply) }
  }),
)
</script>

<template>
  <div class="cards running">
    <div class="card figure-card" role="group" aria-label="Today’s weather">
      <component :is="SKIES[around.weather]" />
      <div>
        <strong>{{ weatherName(around) }}</strong>
        <p class="muted small">
          {{ numeral(around.byDay) }} °F by day, {{ numeral(around.byNight) }} °F by night
        </p>
      </div>
    </div>
    <div
      v-for="{ supply, name, stock, heading, short, need } in stocks"
      :key="name"
      class="card figure-card"
      role="group"
      :aria-label="name"
    >
      <component :is="ICONS[supply]" />
      <div>
        <strong :class="{ short }">{{ heading }}</strong>
        <p class="muted small">
          <ExplainedNumber
            :number="stock"
            :label="`${name} in all`"
            :suffix="` ${UNITS[supply]}${stock.value === 1 ? '' : 's'}`"
          />, <ExplainedNumber :number="need" :label="`${name} needed a day`" /> a day{{
            isHalved(company.party, supply) ? ', in half shares' : ''
          }}
          <slot :name="supply" />
        </p>
      </div>
    </div>
    <div class="card figure-card" role="group" aria-label="Pace">
      <Footprints />
      <div>
        <strong>
          <ExplainedNumber
            :number="pace.miles"
            label="A day’s march"
            :suffix="pace.miles.value === 1 ? ' mile' : ' miles'"
          />
          a day{{ pace.setBy ? `, set by ${pace.setBy}` : '' }}
        </strong>
        <p v-if="pace.burden" class="small short">
          Overloaded: {{ numeral(pace.burden) }} lb of the packs each
        </p>
        <p class="muted small" role="group" aria-label="Travellers">
          Party of {{ travellersInWords(company) }} ·
          {{ plural(hundredths(journey.miles + journey.milesToday), 'mile') }}
        </p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.cards {
  grid-template-columns: repeat(4, 1fr);
}
@container pane (width < 860px) {
  .cards {
    grid-template-columns: 1fr 1fr;
  }
}
.figure-card {
  display: flex;
  align-items: center;
  gap: 11px;
  padding: 8px 12px;
  line-height: 1.35;
}
.figure-card > .lucide {
  width: 23px;
  height: 23px;
  color: var(--green);
}
.short {
  color: var(--on-bad);
}
</style>
