<script setup lang="ts">
const props = withDefaults(defineProps<{ current: number; max: number; nonlethal?: number }>(), {
  nonlethal: 0,
})
const shareOf = (points: number) => `${100 * Math.min(1, Math.max(0, points / props.max))}%`
</script>

<template>
  <div class="bar">
    <div :class="{ low: current * 4 <= max }" :style="{ width: shareOf(current - nonlethal) }" />
    <div class="nonlethal" :style="{ width: shareOf(Math.min(current, nonlethal)) }" />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  height: 7px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--rule);
}
.bar > div {
  background: var(--green-soft);
}
.bar > .low {
  background: var(--on-bad);
}
.bar > .nonlethal {
  background: repeating-linear-gradient(-45deg, var(--on-warn) 0 2px, var(--warn) 2px 5px);
}
</style>
