<script setup lang="ts">
import type { Gap } from '@shared/party/roster/gaps'
import { useNavigation } from '../navigation/navigation'

/** With `links`, a broken rule opens its sheet. */
defineProps<{ gaps: Gap[]; links?: boolean }>()
const { go } = useNavigation()
const SHOWN = 20
</script>

<template>
  <ul v-if="gaps.length" class="plain row" aria-label="Gaps">
    <li v-for="({ text, characterId, urgent }, place) in gaps.slice(0, SHOWN)" :key="place">
      <button
        v-if="links && characterId"
        class="tag warn"
        title="Open the sheet"
        @click="go({ kind: 'character', id: characterId })"
      >
        {{ text }}
      </button>
      <span v-else class="tag" :class="{ bad: urgent }">{{ text }}</span>
    </li>
    <li v-if="gaps.length > SHOWN" class="muted small">and {{ gaps.length - SHOWN }} more</li>
  </ul>
</template>

<style scoped>
ul {
  gap: 4px 6px;
}
button {
  text-decoration: underline;
}
</style>
