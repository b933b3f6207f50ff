<script setup lang="ts">
// One titled card of the Play tab.
import { useId } from 'vue'

defineProps<{ title: string; aside?: string }>()
const id = useId()
</script>

<template>
  <section class="block" :aria-labelledby="id">
    <div class="head">
      <h2 :id>{{ title }}</h2>
      <span v-if="aside" class="muted small">{{ aside }}</span>
    </div>
    <div class="card"><slot /></div>
  </section>
</template>

<style scoped>
.block {
  break-inside: avoid;
}
.head {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
  margin-bottom: 4px;
}
h2 {
  flex: none;
}
.card {
  padding: 2px 12px;
  font-size: 13.5px;
  line-height: 1.3;
}
/* The lines of every card, whoever draws them. */
.card :deep(.entry) {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 28px;
  padding-block: 1px;
  overflow-wrap: anywhere;
}
.card > :deep(* + *),
.card :deep(.entry + .entry) {
  border-top: 1px solid var(--rule);
}
.card :deep(.about) {
  display: block;
  margin-bottom: 2px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* On a crowded tab every entry keeps to one low line, where that is wide enough for its name. */
@container pane (width > 1000px) {
  .crowded .card :deep(.entry) {
    min-height: 25px;
    padding-block: 0;
  }
  .crowded .card :deep(.named) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .crowded .card :deep(.about) {
    display: inline;
  }
}
@media (pointer: fine), (pointer: none) {
  .card :deep(:is(.button.small, select, input[type='number'])) {
    min-height: 24px;
    padding-block: 0;
  }
}
.card :deep(input[type='number']) {
  width: 42px;
}
</style>
