<script setup lang="ts">
import LineList from '@/ui/LineList.vue'
import type { DieWanted } from '@shared/checks/run-procedure'
import { numeral, signed } from '@shared/core/text'

defineProps<{ check: Pick<DieWanted, 'target' | 'bonus' | 'dc'> }>()
</script>

<template>
  <div v-if="check.target || check.bonus" class="stack sum" role="group" aria-label="The sum">
    <LineList v-if="check.target" :lines="check.target.lines" />
    <template v-else-if="check.bonus && check.dc">
      <p class="row spread">
        <strong>Added to the d20</strong><strong>{{ signed(check.bonus.value) }}</strong>
      </p>
      <LineList :lines="check.bonus.lines" sign-first />
      <p class="row spread">
        <strong>To reach</strong><strong>{{ numeral(check.dc.value) }}</strong>
      </p>
      <LineList :lines="check.dc.lines" />
    </template>
  </div>
</template>

<style scoped>
.sum {
  gap: 4px;
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
