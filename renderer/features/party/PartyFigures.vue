<script setup lang="ts">
import { computed } from 'vue'
import { hundredths } from '@shared/core/explained'
import { capitalised, plural } from '@shared/core/text'
import type { Company } from '@shared/model/party/company'
import { journeyOf } from '@shared/model/party/journey'
import { SUPPLIES, UNITS } from '@shared/model/party/supplies'
import { paceOf } from '@shared/party/journey/pace'
import { dailyNeed, daysLeft, foundToday } from '@shared/party/journey/supplies'
import { travellersInWords } from '@shared/party/roster/followers'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import StatCard from '@/ui/StatCard.vue'

const props = defineProps<{ company: Company }>()

const journey = computed(() => journeyOf(props.company.party))
const pace = computed(() => paceOf(props.company))
const stocks = computed(() =>
  SUPPLIES.map((supply) => ({
    name: capitalised(supply),
    unit: UNITS[supply],
    amount: hundredths(journey.value[supply] + foundToday(props.company, supply)),
    need: dailyNeed(props.company, supply),
    days: daysLeft(props.company, supply),
  })),
)
</script>

<template>
  <div class="cards">
    <StatCard v-for="{ name, unit, amount, need, days } in stocks" :key="name" :label="name">
      <span :class="{ short: days === 0 }">{{
        days === null ? '–' : days || !amount ? plural(days, 'day') : 'Under a day'
      }}</span>
      <template #detail>
        {{ plural(amount, unit) }},
        <ExplainedNumber class="need" :number="need" :label="`${name} needed a day`" /> a day
      </template>
    </StatCard>
    <StatCard label="Pace">
      <ExplainedNumber
        :number="pace.miles"
        label="A day’s march"
        :suffix="pace.miles.value === 1 ? ' mile' : ' miles'"
      />
      <template #detail>a day{{ pace.setBy ? `, set by ${pace.setBy}` : '' }}</template>
    </StatCard>
    <StatCard label="Travellers">
      {{ travellersInWords(company) }}
      <template #detail>{{ plural(hundredths(journey.miles + journey.milesToday), 'mile') }} so far</template>
    </StatCard>
  </div>
</template>

<style scoped>
.cards {
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
}
@container pane (width < 660px) {
  .cards {
    grid-template-columns: 1fr 1fr;
  }
}
.need :deep(.value) {
  min-width: 0;
  font: inherit;
}
.short {
  color: var(--on-bad);
}
</style>
