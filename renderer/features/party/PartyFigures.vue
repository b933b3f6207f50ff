<script setup lang="ts">
import { hundredths } from '@shared/core/explained'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import StatCard from '@/ui/StatCard.vue'
import { capitalised, plural } from '@shared/core/text'
import type { Company } from '@shared/party/company'
import { travellersInWords } from '@shared/party/followers'
import { journeyOf } from '@shared/party/journey'
import { paceOf } from '@shared/party/pace'
import { dailyNeed, daysLeft, foundToday, SUPPLIES } from '@shared/party/supplies'
import { computed } from 'vue'

const props = defineProps<{ company: Company }>()

const journey = computed(() => journeyOf(props.company.party))
const pace = computed(() => paceOf(props.company))
const stocks = computed(() =>
  SUPPLIES.map((supply) => ({
    name: capitalised(supply),
    rations: hundredths(journey.value[supply] + foundToday(props.company, supply)),
    need: dailyNeed(props.company, supply),
    days: daysLeft(props.company, supply),
  })),
)
</script>

<template>
  <div class="cards">
    <StatCard v-for="{ name, rations, need, days } in stocks" :key="name" :label="name">
      <span :class="{ short: days === 0 }">{{
        days === null ? '–' : days || !rations ? plural(days, 'day') : 'Under a day'
      }}</span>
      <template #detail>
        {{ plural(rations, 'ration') }},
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
