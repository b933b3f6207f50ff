<script setup lang="ts">
import { host } from '@/host'
import NumberField from '@/ui/NumberField.vue'

const props = defineProps<{ label: string; sides: number; hint?: string }>()
const face = defineModel<number | null>()

async function roll() {
  face.value = (await host.rollDice([props.sides]))[0]
}
</script>

<template>
  <div class="die">
    <NumberField
      v-model="face"
      :label="`${label} (d${sides})`"
      :min="1"
      :max="sides"
      optional
      @clear="face = null"
    />
    <button type="button" class="button" :aria-label="`Roll: ${label}`" @click="roll">
      Roll d{{ sides }}
    </button>
    <p v-if="hint || sides === 100" class="muted small">{{ hint ?? 'For 00, enter 100.' }}</p>
  </div>
</template>

<style scoped>
/* One grid for the field's parts too, so that a fault under it does not move the button. */
.die {
  display: grid;
  grid-template-columns: auto 1fr;
  place-items: center start;
  align-content: start;
  gap: 3px 8px;
}
.field {
  display: contents;
}
.die :deep(:is(.label, .hint, p)) {
  grid-column: 1 / -1;
}
.button {
  grid-area: 2 / 2;
}
</style>
