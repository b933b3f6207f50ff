<script setup lang="ts">
import type { Values } from '@shared/model/procedure'
import { useCharacter } from './context'

defineProps<{ what: string; procedure: string; inputs?: Values }>()
const { roll } = useCharacter()
</script>

<template>
  <button type="button" class="button small" :aria-label="`Roll ${what}`" @click="roll(procedure, inputs)">
    Roll
  </button>
</template>
