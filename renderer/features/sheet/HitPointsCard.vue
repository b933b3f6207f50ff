<script setup lang="ts">
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import { withDamage } from '@shared/character/effects'
import { numeral } from '@shared/core/text'
import { computed, ref } from 'vue'
import { useCharacter } from './context'

const { character, sheet, edit } = useCharacter()
const amount = ref(1)
const share = computed(() => Math.max(0, sheet.value.hitPoints.current / sheet.value.hitPoints.max.value))

const hurt = () => edit(`Take ${amount.value} damage`, () => withDamage(character.value, amount.value))
const heal = () => edit(`Heal ${amount.value}`, () => withDamage(character.value, -amount.value))
const setMax = (max?: number) =>
  edit('Change the maximum hit points', (draft) => void (draft.hitPoints = { ...draft.hitPoints, max }))
</script>

<template>
  <div class="card padded hit-points" role="group" aria-label="Hit points">
    <div class="count">
      <div class="muted">Hit points</div>
      <div class="figure">
        <span aria-live="polite">{{ numeral(sheet.hitPoints.current) }}</span>
        <span class="muted"> / </span>
        <ExplainedNumber :number="sheet.hitPoints.max" label="Maximum hit points" />
      </div>
      <div class="bar"><div :class="{ low: share <= 0.25 }" :style="{ width: `${share * 100}%` }" /></div>
    </div>
    <form class="row" @submit.prevent="hurt">
      <NumberField v-model="amount" label="Points of damage or healing" hide-label :min="1" :max="9999" />
      <button class="button">Damage</button>
      <button type="button" class="button" :disabled="!character.hitPoints?.damage" @click="heal">
        Heal
      </button>
    </form>
    <NumberField
      label="Maximum, if not from dice"
      inline
      optional
      lazy
      :min="1"
      :max="10000"
      :model-value="character.hitPoints?.max"
      @update:model-value="setMax"
      @clear="setMax()"
    />
  </div>
</template>

<style scoped>
.hit-points {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 24px;
  padding-block: 10px;
}
.count {
  flex: 1 1 130px;
}
.figure {
  font-size: 24px;
}
.bar {
  height: 5px;
  margin-top: 6px;
  border-radius: 3px;
  background: var(--rule);
}
.bar > div {
  height: 100%;
  border-radius: inherit;
  background: var(--green-soft);
}
.bar > .low {
  background: var(--on-bad);
}
.field.inline {
  width: 180px;
  color: var(--muted);
  font-size: 12.5px;
}
</style>
