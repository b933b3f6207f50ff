<script setup lang="ts">
import type { Trouble } from './start-up'
import RestoreOffer from '../backups/RestoreOffer.vue'

defineProps<{ trouble: Trouble }>()
defineEmits<{ takeOver: [] }>()
</script>

<template>
  <main class="stack">
    <template v-if="trouble.kind === 'other-tab'">
      <h1>Trailmark is open in another tab</h1>
      <p>Only one tab can edit at a time, so that neither overwrites the other.</p>
      <div><button class="button primary" @click="$emit('takeOver')">Use it here instead</button></div>
    </template>
    <template v-else-if="trouble.kind === 'newer'">
      <h1>This Trailmark is too old</h1>
      <p>{{ trouble.cause }} They have been left untouched. Install the newer version to open them.</p>
    </template>
    <template v-else>
      <h1>Your characters could not be opened</h1>
      <p class="note bad">{{ trouble.cause }}</p>
      <p>Nothing has been changed. If the disk is full, free some space and start Trailmark again.</p>
      <RestoreOffer unopenable />
    </template>
  </main>
</template>

<style scoped>
main {
  max-width: 620px;
  margin: 0 auto;
  padding: 14vh 24px 24px;
  gap: 14px;
}
</style>
