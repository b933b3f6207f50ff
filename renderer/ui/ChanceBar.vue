<script setup lang="ts">
import { percent } from '@shared/core/text'

/** `bare`: the figure stands beside it already. */
defineProps<{ chance: number; bare?: boolean }>()
</script>

<template>
  <span class="chance">
    <span class="bar wide-only"><span :style="{ width: `${chance * 100}%` }" /></span>
    <template v-if="!bare">{{ percent(chance) }}</template>
  </span>
</template>

<style scoped>
.chance {
  display: inline-flex;
  align-items: center;
  white-space: nowrap;
}
.bar {
  width: 56px;
  height: 5px;
  margin-right: 8px;
  border-radius: 3px;
  background: var(--rule);
}
.bar > span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--green-soft);
}
</style>
