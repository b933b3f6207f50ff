<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, ref } from 'vue'
import { heal, takeDamage, takeNonlethal } from '@shared/character/commands/health'
import { woundsInWords } from '@shared/character/standing'
import { numeral } from '@shared/core/text'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from '../sheet/context'
import HealthBar from '@/ui/HealthBar.vue'
import PlayFigure from '../sheet/PlayFigure.vue'

/** Whether the rarer kinds of wound are shown. */
const more = defineModel<boolean>('more')
const { character, sheet, run } = useCharacter()
const amount = ref(1)

const hitPoints = computed(() => sheet.value.hitPoints)
const MORE = 'Temporary hit points, ability damage and a typed maximum'
</script>

<template>
  <div class="card hit-points" role="group" aria-label="Hit points">
    <div class="count">
      <div class="muted">Hit points</div>
      <div class="nowrap">
        <span class="figure" aria-live="polite">{{ numeral(hitPoints.current) }}</span>
        <span class="muted"> of </span>
        <PlayFigure :of="{ label: 'Maximum hit points', number: hitPoints.max }" />
      </div>
    </div>
    <form class="row" @submit.prevent="run(takeDamage(amount))">
      <NumberField v-model="amount" label="Points of damage or healing" hide-label :min="1" :max="9999" />
      <button class="button small">Damage</button>
      <button
        type="button"
        class="button small"
        :disabled="!character.hitPoints?.damage && !hitPoints.nonlethal"
        @click="run(heal(amount))"
      >
        Heal
      </button>
      <button type="button" class="button small" @click="run(takeNonlethal(amount))">Nonlethal</button>
    </form>
    <div class="state">
      <HealthBar
        class="grow"
        :current="hitPoints.current"
        :max="hitPoints.max.value"
        :nonlethal="hitPoints.nonlethal"
      />
      <span class="muted small">{{ woundsInWords(hitPoints).join(' · ') }}</span>
      <button
        type="button"
        class="button quiet small"
        :aria-label="MORE"
        :title="MORE"
        :aria-expanded="Boolean(more)"
        @click="more = !more"
      >
        <Ellipsis />
      </button>
    </div>
  </div>
</template>

<style scoped>
.hit-points {
  display: flex;
  flex: 3 1 390px;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  padding: 8px 12px 4px;
  font-size: 13.5px;
}
.count {
  flex: 1;
}
.figure {
  font-size: 28px;
}
form {
  gap: 5px;
}
form :deep(input[type='number']) {
  width: 46px;
  min-height: 27px;
  padding-block: 2px;
}
.state {
  display: flex;
  flex-basis: 100%;
  align-items: center;
  gap: 8px;
}
.state .button {
  min-height: 24px;
  margin: 0 -6px 0 -8px;
}
</style>
