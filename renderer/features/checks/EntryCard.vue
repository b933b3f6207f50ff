<script setup lang="ts">
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import type { Explained } from '@shared/core/explained'
import type { Entry } from '@shared/model/journal'
import { computed } from 'vue'
import RollChips from './RollChips.vue'

const props = defineProps<{ entry: Entry }>()

const tone = computed(() => (props.entry.secret ? 'secret' : props.entry.check?.success ? 'good' : ''))

/** As they were when it was rolled, so they cannot be adjusted. */
const numbers = computed(() => {
  const { target, bonus, dc } = props.entry.check ?? {}
  return Object.entries({ Target: target, Bonus: bonus, 'To reach': dc }).flatMap(([label, number]) =>
    number ? { label, number: { value: number.value, lines: number.lines } as Explained } : [],
  )
})
</script>

<template>
  <div class="note stack" :class="tone">
    <div>
      <strong>{{ entry.title }}</strong>
      <p v-if="entry.text" class="prose">{{ entry.text }}</p>
    </div>
    <RollChips v-if="entry.check" :rolls="entry.check.rolls" />
    <div v-if="numbers.length || $slots.default" class="row foot">
      <span v-for="{ label, number } in numbers" :key="label" class="small">
        {{ label }} <ExplainedNumber :number :label :with-sign="label === 'Bonus'" />
      </span>
      <span class="grow" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.stack {
  gap: 5px;
  padding-block: 9px;
  font-size: 13.5px;
}
.foot:not(:has(button, .tag)) {
  display: none;
}
</style>
