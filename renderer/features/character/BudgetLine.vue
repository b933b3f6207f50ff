<script setup lang="ts">
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import SlotPips from '@/ui/SlotPips.vue'
import type { Explained } from '@shared/core/explained'

defineProps<{ budget: { total: Explained; spent: number; left: number }; label: string; pips?: boolean }>()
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
