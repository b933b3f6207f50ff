<script setup lang="ts">
// Beside a stored score: what it is just now, if an item, a spell or a condition has changed it.
import { computed } from 'vue'
import { capitalised } from '@shared/core/text'
import type { SheetBase } from '@shared/model/sheet'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { useCharacter } from './context'

const props = defineProps<{ score: string }>()
const { sheet } = useCharacter()
const now = computed(() => (sheet.value as SheetBase).scores[props.score]!)
</script>

<template>
  <span v-if="now.lines.length > 1 || now.ignored" class="nowrap small">
    <span class="muted" aria-hidden="true">now&nbsp;</span>
    <ExplainedNumber :number="now" :label="`${capitalised(score)} now`" />
  </span>
</template>
