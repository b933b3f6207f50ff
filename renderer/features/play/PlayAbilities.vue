<script setup lang="ts">
import type { PlayTile } from '../sheet/play-figures'
import PlayBlock from './PlayBlock.vue'
import PlayFigure from '../sheet/PlayFigure.vue'

defineProps<{ tiles: PlayTile[] }>()
</script>

<template>
  <PlayBlock title="Abilities">
    <ul class="plain">
      <li v-for="{ main, under } in tiles" :key="main.label">
        <span class="muted small" aria-hidden="true">{{ main.caption }}</span>
        <PlayFigure :of="main" class="main" />
        <PlayFigure v-for="each in under" :key="each.label" :of="each" captioned class="under" />
      </li>
    </ul>
  </PlayBlock>
</template>

<style scoped>
ul.plain {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(38px, 1fr));
  margin-inline: -8px;
  padding-block: 6px 2px;
}
ul.plain > li {
  display: flex;
  flex-direction: column;
  align-items: center;
  border: 0;
}
.main {
  --figure-size: 20px;
}
.under {
  --figure-size: 15px;
  font-size: 11px;
}
.under :deep(.caption) {
  margin-right: 2px;
}
</style>
