<script setup lang="ts">
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import SlotPips from '@/ui/SlotPips.vue'
import type { Budget } from '@shared/core/budget'
import { computed } from 'vue'

const props = defineProps<{
  budget: Budget
  label: string
  pips?: boolean
}>()

/** "3 warrior + 1 ranger level + 4 Knowledge": each label up to its first figure. */
const inBrief = computed(() =>
  props.budget.total.lines
    .map(({ amount, label }) => `${amount} ${label.replace(/\s*[\d,].*/, '')}`)
    .join(' + ')
    .replaceAll('+ -', '− '),
)
</script>

<template>
  <span class="row budget" role="group" :aria-label="label">
    <SlotPips
      v-if="pips"
      :label="`${budget.spent} spent`"
      :filled="Math.max(0, Math.min(budget.spent, budget.total.value))"
      :open="Math.max(0, budget.left)"
      :over="Math.min(budget.spent, Math.max(0, -budget.left))"
    />
    <strong :class="{ over: budget.left < 0 }">
      {{ budget.left < 0 ? `${-budget.left} over the` : `${budget.left} left of` }}
      <ExplainedNumber :number="budget.total" :label />
    </strong>
    <span v-if="pips" class="muted small wide-only">{{ inBrief }}</span>
  </span>
</template>

<style scoped>
.budget {
  gap: 12px;
}
.over {
  color: var(--on-bad);
}
</style>
