<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <div class="card stat" role="group" :aria-label="label">
    <div class="muted">{{ label }}</div>
    <div class="figure"><slot /></div>
    <div v-if="$slots.detail" class="muted small"><slot name="detail" /></div>
  </div>
</template>

<style scoped>
.stat {
  padding: 10px 14px;
}
.figure {
  font-size: 24px;
}
</style>
