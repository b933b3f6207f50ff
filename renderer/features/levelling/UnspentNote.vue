<script setup lang="ts">
import { unspent } from '@shared/character/sheet-changes'
import { plural } from '@shared/core/text'
import { computed } from 'vue'
import { useCharacter } from '../sheet/context'

defineEmits<{ spend: [pool: ReturnType<typeof unspent>[number]['pool']] }>()
const { sheet } = useCharacter()
const pools = computed(() => unspent(sheet.value))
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
