<script setup lang="ts">
/** With no share, how long it will take is not known. */
defineProps<{ label: string; share?: number }>()
</script>

<template>
  <div class="work">
    <p class="muted small" role="status">{{ label }}…</p>
    <div
      class="track"
      role="progressbar"
      :aria-label="label"
      :aria-valuenow="share === undefined ? undefined : Math.round(share * 100)"
    >
      <div :class="{ roving: share === undefined }" :style="{ width: `${(share ?? 0.3) * 100}%` }" />
    </div>
  </div>
</template>

<style scoped>
.work {
  display: grid;
  gap: 4px;
}
.track {
  height: 7px;
  border-radius: 4px;
  background: var(--chip);
  overflow: hidden;
}
.track > div {
  height: 100%;
  border-radius: 4px;
  background: var(--green-soft);
}
.roving {
  animation: rove 1.1s ease-in-out infinite alternate;
}
@keyframes rove {
  to {
    translate: 233%;
  }
}
</style>
