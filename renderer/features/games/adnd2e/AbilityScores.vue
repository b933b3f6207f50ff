<script setup lang="ts">
import { computed } from 'vue'
import { setScore } from '@shared/character/commands/identity'
import { capitalised } from '@shared/core/text'
import { abilityFiguresOf } from '@shared/games/adnd2e/ability-figures'
import { basisOf } from '@shared/games/adnd2e/basis'
import { hasEighteen, mayHaveExceptionalStrength } from '@shared/games/adnd2e/class-problems'
import { setExceptionalStrength } from '@shared/games/adnd2e/commands'
import { PARENT_ABILITIES } from '@shared/model/abilities'
import { PAIRS } from '@shared/model/adnd2e/abilities'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import { steady } from '@/ui/steady'
import { useCharacter } from '../../sheet/context'
import ScoreNow from '../../sheet/ScoreNow.vue'
import AbilityFigures from './AbilityFigures.vue'

const { character, sheet, rules, run, roll } = useCharacter<'adnd2e'>()

const figures = steady(() => abilityFiguresOf(basisOf(character.value, rules.value)))

const asksPercentile = computed(() => {
  const basis = basisOf(character.value, rules.value)
  return (
    hasEighteen(basis) &&
    (character.value.exceptionalStrength !== undefined || mayHaveExceptionalStrength(basis))
  )
})
</script>

<template>
  <PageSection title="Abilities">
    <template #tools><span class="muted small">Click a name to roll a check.</span></template>
    <div class="pairs">
      <div v-for="parent in PARENT_ABILITIES" :key="parent" class="card padded stack">
        <div class="row spread">
          <button
            type="button"
            class="name figure"
            :aria-label="`Roll ${capitalised(parent)}`"
            @click="roll('ability', { ability: parent })"
          >
            {{ capitalised(parent) }}
          </button>
          <span class="figure parent">{{ sheet.abilities[parent] }}</span>
        </div>
        <div v-for="half in PAIRS[parent]" :key="half" class="half">
          <div>
            <button
              type="button"
              class="name"
              :aria-label="`Roll ${capitalised(half)}`"
              @click="roll('ability', { ability: half })"
            >
              {{ capitalised(half) }}
            </button>
            {{ ' ' }}<ScoreNow :score="half" />
          </div>
          <NumberField
            :model-value="character.abilities[half]"
            :label="capitalised(half)"
            :min="1"
            :max="25"
            hide-label
            @update:model-value="run(setScore(half, $event))"
          />
          <AbilityFigures :figures="figures[half]" />
        </div>
        <NumberField
          v-if="parent === 'strength' && asksPercentile"
          :model-value="character.exceptionalStrength"
          label="Exceptional Strength"
          hint="For 18/00, enter 100."
          :min="1"
          :max="100"
          inline
          optional
          @update:model-value="run(setExceptionalStrength($event))"
          @clear="run(setExceptionalStrength())"
        />
      </div>
    </div>
  </PageSection>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(220px, 30%), 1fr));
  gap: 10px;
}
.pairs > .card {
  gap: 4px;
  padding-block: 10px;
}
.half {
  display: grid;
  grid-template-columns: 1fr 48px;
  align-items: center;
  gap: 0 8px;
}
.pairs :deep(input) {
  width: 48px;
}
.parent {
  padding-right: 9px;
  font-size: 22px;
}
.name {
  min-height: 24px;
}
.name:hover {
  color: var(--green);
  text-decoration: underline;
}
</style>
