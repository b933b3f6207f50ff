<script setup lang="ts">
// The top row: wounds, and the numbers that every fight asks for.
import { ref } from 'vue'
import { capitalised } from '@shared/core/text'
import type { PlayFigures } from '../sheet/play-figures'
import HitPointsCard from './HitPointsCard.vue'
import OtherWounds from './OtherWounds.vue'
import PlayFigure from '../sheet/PlayFigure.vue'

defineProps<{ figures: PlayFigures }>()
const more = ref(false)
</script>

<template>
  <div class="top">
    <HitPointsCard v-model:more="more" />
    <div v-for="{ main, under, note } in figures.cards" :key="main.label" class="card tile">
      <div class="muted" aria-hidden="true">{{ main.label }}</div>
      <PlayFigure :of="main" class="main" />
      <div class="under small">
        <PlayFigure v-for="each in under" :key="each.label" :of="each" captioned />
        <span v-if="note" class="muted">{{ note }}</span>
      </div>
    </div>
    <div class="card tile saves" role="group" aria-label="Saving throws">
      <div class="each">
        <div v-for="save in figures.saves" :key="save.label">
          <div class="muted" aria-hidden="true">{{ save.caption }}</div>
          <PlayFigure :of="save" class="main" />
        </div>
      </div>
      <div class="under small muted" :title="figures.saveNotes.join('\n')">
        <span>{{ capitalised(figures.saveNotes.join(', ')) || 'Saving throws' }}</span>
      </div>
    </div>
  </div>
  <div v-if="more" class="card padded" role="group" aria-label="Other wounds" @keydown.esc="more = false">
    <OtherWounds />
  </div>
</template>

<style scoped>
.top {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.tile {
  flex: 1 1 auto;
  padding: 8px 12px 4px;
  font-size: 13.5px;
}
.main {
  --figure-size: 28px;
}
.under {
  --figure-size: 15px;
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 24px;
}
.saves {
  flex-grow: 2;
}
.each {
  display: flex;
  gap: 12px;
}
.each > div {
  flex: 1 1 auto;
}
/* However long, it never widens its card. Each save's sum has it in full. */
.saves .under {
  contain: inline-size;
}
.saves .under > span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
