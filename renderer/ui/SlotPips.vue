<script setup lang="ts">
withDefaults(defineProps<{ label: string; filled?: number; open?: number; over?: number }>(), {
  filled: 0,
  open: 0,
  over: 0,
})
const MOST_DRAWN = 24
</script>

<template>
  <span v-if="filled + open + over <= MOST_DRAWN" class="pips" role="img" :aria-label="label" :title="label">
    <i v-for="n in filled" :key="`filled ${n}`" class="filled" />
    <i v-for="n in open" :key="`open ${n}`" />
    <i v-for="n in over" :key="`over ${n}`" class="over" />
  </span>
  <span v-else>{{ label }}</span>
</template>

<style scoped>
.pips {
  display: inline-flex;
  gap: 3px;
  vertical-align: middle;
}
i {
  width: 11px;
  height: 11px;
  border: 1.5px solid var(--green);
  border-radius: 50%;
}
.filled {
  background: var(--green);
}
.over {
  border-color: var(--on-bad);
  border-radius: 2px;
  background: var(--on-bad);
}
</style>
