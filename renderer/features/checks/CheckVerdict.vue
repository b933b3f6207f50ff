<script setup lang="ts">
import { leastFace, type CheckResult, type DieWanted } from '@shared/checks/run-procedure'
import { numeral, percent } from '@shared/core/text'
import { computed } from 'vue'

const props = defineProps<{
  check: Pick<DieWanted, 'target' | 'bonus' | 'dc' | 'chance'>
  result: CheckResult
  /** What a failure means, where that is the chance to give: "getting lost". */
  risk?: string
}>()

const sides = computed(() => {
  const { needs, rolls } = props.result
  return (needs?.target ? needs : rolls.find(({ against }) => against))?.sides ?? 20
})
const wholeDiffers = computed(() => {
  const { chance, overallChance } = props.result
  return chance === null ? overallChance > 0 && overallChance < 1 : Math.abs(chance - overallChance) > 1e-9
})
</script>

<template>
  <p v-if="check.chance !== null || wholeDiffers" class="verdict" data-testid="verdict">
    <span v-if="check.chance !== null" class="figure">{{
      numeral(check.target?.value ?? leastFace(check.chance))
    }}</span>
    <span>
      <template v-if="check.chance !== null">
        or {{ check.target ? 'under' : 'over' }} on a d{{ sides }}{{ risk ? ' is safe' : '' }}<br /><strong>{{
          risk ? `${percent(1 - check.chance)} chance of ${risk}` : `${percent(check.chance)} chance`
        }}</strong
        >{{ wholeDiffers ? ', ' : '' }}
      </template>
      <template v-if="wholeDiffers"
        ><strong>{{ percent(result.overallChance) }}</strong> for the whole attempt</template
      >
    </span>
  </p>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: center;
  gap: 12px;
  line-height: 1.3;
}
.figure {
  flex: none;
  font-size: 44px;
  line-height: 1;
}
</style>
