<script setup lang="ts">
import { notify } from '@/ui/notices'
import NumberField from '@/ui/NumberField.vue'
import { MOST_XP } from '@shared/games/adnd2e/experience'
import type { Character } from '@shared/model/character'
import { ref } from 'vue'
import { useCharacter } from './context'

/** `award` gives the fields that so many points change. */
const props = defineProps<{ award(points: number): Partial<Character>; isReady(): boolean }>()
const { edit } = useCharacter()
const points = ref<number>()

function give() {
  if (!points.value) return
  const [changes, told] = [props.award(points.value), `${points.value.toLocaleString('en-GB')} XP`]
  edit(`Award ${told}`, (draft) => void Object.assign(draft, changes))
  points.value = undefined
  notify(`${told} awarded.${props.isReady() ? ' That is enough to level up.' : ''}`)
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
