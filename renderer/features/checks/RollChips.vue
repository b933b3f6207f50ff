<script setup lang="ts">
import type { Roll } from '@shared/checks/run-procedure'

defineProps<{ rolls: readonly Roll[] }>()
</script>

<template>
  <ol v-if="rolls.length" class="plain row small" aria-label="Dice">
    <li v-for="({ sides, label, face, against, success }, index) in rolls" :key="index" :title="label">
      <span class="muted">d{{ sides }}</span> <strong>{{ face }}</strong>
      <span v-if="against" class="muted">&nbsp;{{ success ? 'passes' : 'fails' }} ({{ against }})</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  gap: 3px;
}
li {
  padding: 0 7px;
  border: 1px solid var(--rule);
  border-radius: 6px;
  background: var(--card);
  color: var(--ink);
}
</style>
