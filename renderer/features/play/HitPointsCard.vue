<script setup lang="ts">
import { computed, ref } from 'vue'
import { heal, takeDamage, takeNonlethal } from '@shared/character/commands/health'
import { woundsInWords } from '@shared/character/standing'
import { numeral } from '@shared/core/text'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from '../sheet/context'
import OtherWounds from './OtherWounds.vue'

const { character, sheet, run } = useCharacter()
const amount = ref(1)

const hitPoints = computed(() => sheet.value.hitPoints)
const shareOf = (points: number) => `${100 * Math.min(1, Math.max(0, points / hitPoints.value.max.value))}%`
const isLow = computed(() => hitPoints.value.current * 4 <= hitPoints.value.max.value)
</script>

<template>
  <div class="card padded hit-points" role="group" aria-label="Hit points">
    <div class="count">
      <div class="muted">Hit points</div>
      <div class="row">
        <span class="figure">
          <span aria-live="polite">{{ numeral(hitPoints.current) }}</span>
          <span class="muted"> / </span>
          <ExplainedNumber :number="hitPoints.max" label="Maximum hit points" />
        </span>
        <span class="muted">{{ woundsInWords(hitPoints).join(' · ') }}</span>
      </div>
      <div class="bar">
        <div :class="{ low: isLow }" :style="{ width: shareOf(hitPoints.current - hitPoints.nonlethal) }" />
        <div
          class="nonlethal"
          :style="{ width: shareOf(Math.min(hitPoints.current, hitPoints.nonlethal)) }"
        />
      </div>
    </div>
    <form class="row" @submit.prevent="run(takeDamage(amount))">
      <NumberField v-model="amount" label="Points of damage or healing" hide-label :min="1" :max="9999" />
      <button class="button">Damage</button>
      <button
        type="button"
        class="button"
        :disabled="!character.hitPoints?.damage && !hitPoints.nonlethal"
        @click="run(heal(amount))"
      >
        Heal
      </button>
      <button type="button" class="button" @click="run(takeNonlethal(amount))">Nonlethal</button>
    </form>
    <details class="more">
      <summary class="muted small">Temporary hit points, ability damage and a typed maximum</summary>
      <OtherWounds />
    </details>
  </div>
</template>

<style scoped>
.hit-points {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 24px;
  padding-block: 10px;
}
.count {
  flex: 1 1 130px;
}
.figure {
  font-size: 24px;
}
.bar {
  display: flex;
  height: 6px;
  margin-top: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--rule);
}
.bar > div {
  background: var(--green-soft);
}
.bar > .low {
  background: var(--on-bad);
}
.bar > .nonlethal {
  background: repeating-linear-gradient(-45deg, var(--on-warn) 0 2px, var(--warn) 2px 5px);
}
.more {
  flex-basis: 100%;
}
</style>
