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
  <div class="stack die">
    <div class="row">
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
    </div>
    <p v-if="hint" class="muted small">{{ hint }}</p>
  </div>
</template>

<style scoped>
.die {
  gap: 3px;
}
.row {
  align-items: flex-end;
}
</style>
