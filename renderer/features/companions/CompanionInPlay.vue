<script setup lang="ts">
import { PawPrint } from '@lucide/vue'
import { computed, ref } from 'vue'
import { healCompanion, hurtCompanion } from '@shared/character/commands/companions'
import { capitalised, numeral } from '@shared/core/text'
import type { CompanionRow } from '@shared/model/companion-rows'
import HealthBar from '@/ui/HealthBar.vue'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from '../sheet/context'
import PlayFigure from '../sheet/PlayFigure.vue'
import { kindOf, numbersOf, speedsOf } from './figures'

const props = defineProps<{ row: CompanionRow }>()
const { game, run } = useCharacter()
const numbers = computed(() => numbersOf(props.row, game))
const amount = ref(1)
</script>

<template>
  <div class="companion" role="group" :aria-label="row.name">
    <div class="part">
      <PawPrint />
      <span class="grow" :title="capitalised(row.specials.join(', '))">
        <strong>{{ row.name }}</strong> <span class="muted small">{{ kindOf(row) }}</span>
      </span>
      <strong v-if="row.hitPoints.state" class="tag bad">{{ capitalised(row.hitPoints.state) }}</strong>
      <PlayFigure :of="numbers.ac" captioned class="small" />
      <PlayFigure :of="numbers.movement" captioned class="small" />
      <span v-if="row.speeds" class="muted small">{{ speedsOf(row).join(', ') }}</span>
    </div>
    <div class="part small">
      <span v-for="{ attack, hit, damage } in numbers.attacks" :key="attack.id" class="nowrap">
        <PlayFigure :of="hit" captioned />{{ ' ' }}<PlayFigure :of="damage" captioned class="damage" />
        <span v-if="attack.plus" class="muted"> and {{ attack.plus }}</span>
      </span>
      <PlayFigure v-for="save in numbers.saves" :key="save.label" :of="save" captioned />
    </div>
    <form class="part wounds" @submit.prevent="run(hurtCompanion(row.uid, amount))">
      <HealthBar class="grow" :current="row.hitPoints.current" :max="row.hitPoints.max.value" />
      <span class="nowrap">
        <span aria-live="polite">{{ numeral(row.hitPoints.current) }}</span>
        <span class="muted small"> of </span><PlayFigure :of="numbers.max" />
      </span>
      <NumberField v-model="amount" :label="`Points for ${row.name}`" hide-label :min="1" :max="9999" />
      <button class="button small" :aria-label="`Hurt ${row.name}`">Hurt</button>
      <button
        type="button"
        class="button small"
        :aria-label="`Heal ${row.name}`"
        :disabled="row.hitPoints.current >= row.hitPoints.max.value"
        @click="run(healCompanion(row.uid, amount))"
      >
        Heal
      </button>
    </form>
  </div>
</template>

<style scoped>
.companion {
  --figure-size: 17px;
  padding-block: 3px 5px;
}
.part {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  min-height: 26px;
  overflow-wrap: anywhere;
}
.part > .lucide {
  margin-right: -4px;
  color: var(--green);
}
.part > span.grow {
  flex-basis: 90px;
}
.wounds {
  column-gap: 5px;
}
.damage {
  margin-left: 3px;
}
.damage :deep(.caption) {
  margin-right: 1px;
  color: var(--ink);
}
</style>
