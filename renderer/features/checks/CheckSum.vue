<script setup lang="ts">
import LineList from '@/ui/LineList.vue'
import type { CheckResult } from '@shared/core/run-procedure'
import { numeral, percent, signed } from '@shared/core/text'
import { computed } from 'vue'

const props = defineProps<{ result: CheckResult }>()

/** Part-way through a chain, the check that is about to be rolled. Otherwise the first. */
const shown = computed(() => (props.result.needs?.chance != null ? props.result.needs : props.result))
const sides = computed(
  () =>
    (props.result.needs?.chance != null
      ? props.result.needs
      : props.result.rolls.find(({ against }) => against)
    )?.sides ?? 20,
)
const wholeDiffers = computed(() => {
  const { chance, overallChance } = props.result
  return chance === null ? overallChance > 0 && overallChance < 1 : Math.abs(chance - overallChance) > 1e-9
})
</script>

<template>
  <div v-if="shown.chance !== null || wholeDiffers" class="stack sum" role="group" aria-label="The sum">
    <template v-if="shown.target">
      <LineList :lines="shown.target.lines" />
      <p class="verdict">
        <span class="figure">{{ numeral(shown.target.value) }}</span>
        <span
          >or under on a d{{ sides }}<br /><strong>{{ percent(shown.chance!) }} chance</strong></span
        >
      </p>
    </template>
    <template v-else-if="shown.bonus && shown.dc">
      <p class="row spread">
        <strong>Added to the d20</strong><strong>{{ signed(shown.bonus.value) }}</strong>
      </p>
      <LineList :lines="shown.bonus.lines" sign-first />
      <p class="row spread">
        <strong>To reach</strong><strong>{{ numeral(shown.dc.value) }}</strong>
      </p>
      <LineList :lines="shown.dc.lines" />
      <p class="verdict">
        <span class="figure">{{ numeral(shown.dc.value - shown.bonus.value) }}</span>
        <span
          >or over on a d20<br /><strong>{{ percent(shown.chance!) }} chance</strong></span
        >
      </p>
    </template>
    <p v-if="wholeDiffers">
      <strong>{{ percent(result.overallChance) }}</strong> for the whole attempt, from start to finish.
    </p>
  </div>
</template>

<style scoped>
.sum {
  gap: 5px;
  padding-top: 12px;
  border-top: 1px solid var(--rule);
}
.verdict {
  display: flex;
  align-items: center;
  gap: 12px;
  margin-top: 4px;
  line-height: 1.3;
}
.figure {
  font-size: 46px;
  line-height: 1;
  white-space: nowrap;
}
</style>
