<script setup lang="ts">
import { computed, inject } from 'vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { useCharacter } from './context'
import type { PlayNumber } from './play-figures'
import { USUAL } from './usual'

const props = defineProps<{ of: PlayNumber; captioned?: boolean }>()
const { roll } = useCharacter()
const usual = inject(USUAL, null)

const bound = computed(() => {
  const { caption, roll: check, ...rest } = props.of
  return {
    ...rest,
    usually: usual?.value.get(rest.label),
    roll: check && (() => roll(check.procedure, check.with)),
  }
})
</script>

<template>
  <span class="nowrap">
    <span v-if="captioned && of.caption" class="muted caption" aria-hidden="true">{{ of.caption }}</span>
    <ExplainedNumber v-bind="bound" />
  </span>
</template>

<style scoped>
.caption {
  margin-right: 4px;
}
</style>
