<script setup lang="ts">
import { computed } from 'vue'
import { unspent } from '@shared/character/sheet-changes'
import { plural } from '@shared/core/text'
import type { Unspent } from '@shared/model/game'
import { useCharacter } from '../sheet/context'

defineEmits<{ spend: [pool: Unspent['pool']] }>()
const { character, sheet } = useCharacter()
const pools = computed(() => unspent(character.value, sheet.value))
</script>

<template>
  <div v-if="pools.length" class="note good row" role="status" aria-label="Left to spend">
    <span class="grow">Left to spend, now or later:</span>
    <button
      v-for="{ pool, left, what } in pools"
      :key="what"
      class="button small"
      @click="$emit('spend', pool)"
    >
      {{ plural(left, what) }}
    </button>
  </div>
</template>

<style scoped>
.note {
  padding-block: 6px;
}
.grow {
  min-width: 150px;
}
</style>
