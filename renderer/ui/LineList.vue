<script setup lang="ts">
import { SOURCE } from '@shared/core/explained'
import { numeral, signed } from '@shared/core/text'

defineProps<{ lines: readonly { label: string; amount: number; source: string }[]; signFirst?: boolean }>()

/** Figures that no book vouches for stand out. */
const NOT_FROM_A_BOOK: string[] = [SOURCE.ruling, SOURCE.standIn, SOURCE.unconfirmed, SOURCE.houseRule]
</script>

<template>
  <span class="lines" role="list">
    <span v-for="({ label, amount, source }, index) in lines" :key="index" class="line" role="listitem">
      <span class="label">{{ label }}</span>
      <span class="source" :class="{ 'tag warn': NOT_FROM_A_BOOK.includes(source) }">{{ source }}</span>
      <span class="amount">{{ index || signFirst ? signed(amount) : numeral(amount) }}</span>
    </span>
  </span>
</template>

<style scoped>
.lines {
  display: grid;
  gap: 3px;
}
.line {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
.label {
  flex: 1;
  overflow-wrap: anywhere;
}
.source {
  max-width: 45%;
  font-size: 11px;
  text-align: right;
}
.source:not(.tag) {
  color: var(--muted);
}
.amount {
  min-width: 26px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
