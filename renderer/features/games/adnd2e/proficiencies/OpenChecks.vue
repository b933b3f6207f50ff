<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'

const { roll } = useCharacter<'adnd2e'>()

const FOR_ANYONE = { climb: 'Climb', swim: 'Swim', 'breath.hold': 'Hold breath' }
</script>

<template>
  <p class="row muted small">
    Anyone can try:
    <button
      v-for="(label, procedure) in FOR_ANYONE"
      :key="procedure"
      class="button small"
      @click="roll(procedure)"
    >
      {{ label }}
    </button>
  </p>
</template>
