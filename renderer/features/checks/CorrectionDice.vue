<script setup lang="ts">
import NumberField from '@/ui/NumberField.vue'
import type { CheckInUse } from './use-check'

const props = defineProps<{ using: CheckInUse }>()
const { view, act } = props.using
</script>

<template>
  <fieldset v-if="view.dice.length">
    <legend class="muted small">The dice</legend>
    <div class="row">
      <NumberField
        v-for="(die, place) in view.dice"
        :key="place"
        :label="`Die ${place + 1}, d${die.sides}${view.result && view.spare.includes(die) ? ', spare' : ''}`"
        :min="1"
        :max="die.sides"
        :model-value="die.face"
        @update:model-value="act({ kind: 'change-die', place, face: $event })"
      />
    </div>
  </fieldset>
</template>
