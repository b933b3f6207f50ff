<script setup lang="ts">
import type { Choice } from '@shared/character/creation'
import { useCharacter } from '../sheet/context'

defineProps<{ choices: Choice[] }>()
const { run, object } = useCharacter()

function choose({ name, chosen, closedBy, command }: Choice) {
  if (chosen) return
  if (closedBy.length) object({ label: `Choose ${name.toLowerCase()}`, problems: closedBy, command })
  else run(command)
}
</script>

<template>
  <div class="choices">
    <button
      v-for="choice in choices"
      :key="choice.name"
      class="card padded"
      :class="{ closed: choice.closedBy.length }"
      :aria-pressed="choice.chosen"
      @click="choose(choice)"
    >
      <span class="figure">{{ choice.name }}</span>
      <span v-if="choice.closedBy.length" class="small why"
        >Not allowed: {{ choice.closedBy.map(({ message }) => message).join(' ') }}</span
      >
      <span v-else class="muted small">{{ choice.detail }}</span>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 10px;
}
.card.padded {
  display: flex;
  flex-direction: column;
  gap: 3px;
  padding-block: 11px;
}
.card:hover {
  border-color: var(--green);
}
.closed {
  border-style: dashed;
  border-color: var(--edge);
  background: none;
  color: var(--muted);
}
.why {
  color: var(--on-warn);
}
[aria-pressed='true'] {
  border-color: var(--green);
  background: var(--good);
  box-shadow: inset 0 0 0 1px var(--green);
}
</style>
