<script setup lang="ts">
import { SOURCE, typeInWords, type Line } from '@shared/core/explained'
import { numeral, signed } from '@shared/core/text'
import { situationWords } from '@shared/model/situations'

type Shown = Omit<Line, 'source'> & { source: string }

/** `ignored` are struck out, and `situational` follow the sum as what may yet apply. */
defineProps<{
  lines: readonly Shown[]
  ignored?: readonly Shown[]
  situational?: readonly Shown[]
  signFirst?: boolean
}>()

/** Figures that no book vouches for stand out. */
const NOT_FROM_A_BOOK: string[] = [
  SOURCE.ruling,
  SOURCE.standIn,
  SOURCE.unconfirmed,
  SOURCE.fanGenerators,
  SOURCE.houseRule,
]
</script>

<template>
  <span class="lines" role="list">
    <span v-for="({ label, amount, source, type }, index) in lines" :key="index" class="line" role="listitem">
      <span class="label"
        >{{ label }} <span v-if="type" class="muted type">{{ typeInWords(type) }}</span></span
      >
      <span class="source" :class="{ 'tag warn': NOT_FROM_A_BOOK.includes(source) }">{{ source }}</span>
      <span class="amount">{{ index || signFirst ? signed(amount) : numeral(amount) }}</span>
    </span>
    <span
      v-for="({ label, amount, reason }, index) in ignored"
      :key="`ignored ${index}`"
      class="line muted"
      role="listitem"
    >
      <s class="label">{{ label }}</s>
      <span class="source">{{ reason }}</span>
      <s class="amount">{{ signed(amount) }}</s>
    </span>
    <span
      v-for="({ label, amount, situation }, index) in situational"
      :key="`waiting ${index}`"
      class="line muted"
      role="listitem"
    >
      <span class="label">{{ label }}</span>
      <span class="source">only {{ situationWords(situation!) }}</span>
      <span class="amount">({{ signed(amount) }})</span>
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
.type {
  font-size: 11px;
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
