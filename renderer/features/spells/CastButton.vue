<script setup lang="ts">
import { computed } from 'vue'
import { canCast } from '@shared/model/spells/offers'
import type { Spellcasting, SpellRow } from '@shared/model/spells/spellcasting'
import SlotPips from '@/ui/SlotPips.vue'
import { useCasting } from './use-casting'

const props = defineProps<{ casting: Spellcasting; row: SpellRow }>()
const { start } = useCasting()
const isReady = computed(() => canCast(props.casting, props.row))
</script>

<template>
  <SlotPips
    v-if="casting.style !== 'known'"
    :label="`${row.left} of ${row.prepared} left`"
    :filled="row.left"
    :open="row.cast"
  />
  <button
    type="button"
    class="button small"
    data-repeats
    :aria-label="`Cast ${row.title}`"
    :disabled="!isReady"
    @click="start({ uid: row.uid! })"
  >
    Cast
  </button>
</template>
