<script setup lang="ts">
import { percent } from '@shared/core/text'

defineProps<{ chance: number }>()
</script>

<template>
  <span class="chance">
    <span class="bar wide-only"><span :style="{ width: `${chance * 100}%` }" /></span>
    {{ percent(chance) }}
  </span>
</template>

<style scoped>
.chance {
  display: inline-flex;
  white-space: nowrap;
}
.bar {
  width: 56px;
  height: 5px;
  margin: 8px 8px 0 0;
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
