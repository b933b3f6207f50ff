<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { watchEffect } from 'vue'

const props = defineProps<{ total: number; size: number }>()
/** The place of the first member shown. */
const first = defineModel<number>({ required: true })

const turn = (pages: number) => {
  const next = first.value + pages * props.size
  if (next >= 0 && next < props.total) first.value = next
}
watchEffect(() => first.value && first.value >= props.total && (first.value = 0))
</script>

<template>
  <div v-if="total > size" class="row">
    <button class="button small" aria-label="Previous members" :aria-disabled="!first" @click="turn(-1)">
      <ChevronLeft />
    </button>
    <button
      class="button small"
      aria-label="Next members"
      :aria-disabled="first + size >= total"
      @click="turn(1)"
    >
      <ChevronRight />
    </button>
    <span class="muted" role="status"
      >Members {{ first + 1 }} to {{ Math.min(total, first + size) }} of
      {{ total.toLocaleString('en') }}</span
    >
  </div>
</template>
