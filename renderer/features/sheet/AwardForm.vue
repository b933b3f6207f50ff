<script setup lang="ts">
import { ref } from 'vue'
import { awardXp } from '@shared/character/commands/classes'
import { MOST_XP } from '@shared/model/game'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from './context'

const { run } = useCharacter()
const points = ref<number>()

function give() {
  if (points.value && run(awardXp(points.value))) points.value = undefined
}
</script>

<template>
  <form class="row" @submit.prevent="give">
    <NumberField
      v-model="points"
      label="XP to award"
      placeholder="XP"
      :min="1"
      :max="MOST_XP"
      hide-label
      optional
      @clear="points = undefined"
    />
    <button class="button">Award XP</button>
  </form>
</template>
