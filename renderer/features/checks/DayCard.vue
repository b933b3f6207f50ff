<script setup lang="ts">
import type { Card, Entry } from '@shared/model/journal'

defineProps<{ entry: Entry; card: Card }>()
</script>

<template>
  <div class="card stack">
    <p>
      <strong>{{ entry.title }}</strong> <span class="muted">· {{ card.headline }}</span>
    </p>
    <div class="row">
      <span v-for="({ text, tone }, place) in card.marks" :key="place" class="tag" :class="tone">{{
        text
      }}</span>
    </div>
    <details class="muted small">
      <summary>In figures</summary>
      {{ entry.text }}
    </details>
  </div>
</template>

<style scoped>
.card {
  gap: 5px;
  padding: 9px 12px;
}
.row {
  gap: 4px;
}
</style>
