<script setup lang="ts">
// For a fight, and for a player whose party's clock is on another computer.
import { passTime } from '@shared/character/commands/time'
import { useCharacter } from '../sheet/context'

const { game, run } = useCharacter()
const SPANS = { 'A round': game.roundSeconds, '10 minutes': 600, 'An hour': 3600 }
</script>

<template>
  <span class="row time" role="group" aria-label="Let time pass">
    <span class="muted small" aria-hidden="true">Let pass</span>
    <button
      v-for="(seconds, span) in SPANS"
      :key="span"
      type="button"
      class="button quiet small"
      data-repeats
      @click="run(passTime(seconds))"
    >
      {{ span }}
    </button>
  </span>
</template>

<style scoped>
.time {
  gap: 2px;
  margin-left: auto;
}
</style>
