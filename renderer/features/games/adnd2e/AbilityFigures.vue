<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { AbilityFigure } from '@shared/games/adnd2e/ability-figures'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { useCharacter } from '../../sheet/context'

defineProps<{ figures: AbilityFigure[] }>()
const { roll } = useCharacter()
</script>

<template>
  <ul class="figures small">
    <li v-for="{ label, text, number, check } in figures" :key="label">
      <button
        v-if="check"
        type="button"
        class="rolls"
        :aria-label="`Roll ${label}`"
        @click="roll(check.procedure, check.with)"
      >
        {{ label }} <Dices :size="14" aria-hidden="true" />
      </button>
      <span v-else class="muted">{{ label }}</span>
      <ExplainedNumber v-if="number" :number :label :shown="text" />
      <span v-else class="words">{{ text }}</span>
    </li>
  </ul>
</template>

<style scoped>
.figures {
  grid-column: 1 / -1;
  margin: 0;
  padding: 0 9px 0 10px;
  list-style: none;
}
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 10px;
  min-height: 24px;
}
li > :first-child {
  flex: none;
}
.words {
  text-align: right;
}
.figures :deep(.value) {
  font-size: 15px;
}
.rolls {
  min-height: 24px;
  color: var(--green);
}
.rolls svg {
  vertical-align: -2px;
}
.rolls:hover {
  text-decoration: underline;
}
</style>
