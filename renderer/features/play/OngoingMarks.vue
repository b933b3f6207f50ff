<script setup lang="ts">
// On the tabs behind Play: a reminder of what is changing their numbers.
import { computed } from 'vue'
import { marksOf } from '@shared/character/standing'
import { useCharacter } from '../sheet/context'

const { character, sheet } = useCharacter()
const marks = computed(() => marksOf(character.value, sheet.value))
</script>

<template>
  <section v-if="marks.length" class="row" aria-label="Conditions and spells in effect">
    <span v-for="{ text, tone } in marks" :key="text" class="tag" :class="tone">{{ text }}</span>
  </section>
</template>
