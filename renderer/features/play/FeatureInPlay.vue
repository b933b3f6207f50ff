<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { payerOf, regainUse, takeShape, useFeature } from '@shared/character/commands/ongoing'
import type { FeatureRow } from '@shared/model/sheet'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import SlotPips from '@/ui/SlotPips.vue'
import { useCharacter } from '../sheet/context'
import RollButton from '../sheet/RollButton.vue'
import { checkOfFeature, dcOfFeature, titleOf } from './feature-figures'
import HealingTouch from './HealingTouch.vue'
import PlayFigure from '../sheet/PlayFigure.vue'

const props = defineProps<{ row: FeatureRow }>()
const { sheet, run } = useCharacter()

const MOST_PIPS = 4

const payer = computed(() => payerOf(props.row, sheet.value))
const left = computed(() => Math.max(0, (payer.value.uses?.value ?? Infinity) - payer.value.spent))
const points = ref(1)
const shape = ref<string>()
const [check, dc] = [computed(() => checkOfFeature(props.row)), computed(() => dcOfFeature(props.row))]
</script>

<template>
  <li class="entry" :class="{ long: row.shapes || row.pool || row.mostPoints }">
    <span class="grow named" :title="row.text">
      {{ titleOf(row) }} <span class="muted small about">{{ row.text }}</span>
    </span>
    <PlayFigure v-if="dc" :of="dc" captioned class="lesser small" />
    <PlayFigure v-if="check" :of="check" />
    <RollButton
      v-else-if="row.roll"
      :what="row.name"
      :procedure="row.roll.procedure"
      :inputs="row.roll.with"
    />
    <span v-if="row.uses" class="nowrap lesser">
      <SlotPips
        v-if="row.uses.value <= MOST_PIPS && !row.pool"
        :filled="left"
        :open="row.uses.value - left"
        :label="`${left} left`"
      />
      <template v-else>{{ left }}</template>
      <span class="muted small"> of </span>
      <ExplainedNumber :number="row.uses" :label="`Uses of ${row.name} a ${row.weekly ? 'week' : 'day'}`" />
    </span>
    <button
      v-if="row.spent"
      class="button quiet small regain"
      :aria-label="`Regain a use of ${row.name}`"
      title="Regain a use"
      data-repeats
      @click="run(regainUse(row.id))"
    >
      <Undo2 />
    </button>
    <NumberField
      v-if="row.pool || row.mostPoints"
      v-model="points"
      :label="`Points of ${row.name}`"
      hide-label
      :min="1"
      :max="row.mostPoints ?? 999"
    />
    <SelectField
      v-if="row.shapes && left"
      v-model="shape"
      class="shape"
      :label="`Animal for ${row.name}`"
      hide-label
      placeholder="Animal…"
      :options="row.shapes.map(({ id, name }) => ({ value: id, label: name }))"
    />
    <HealingTouch v-if="row.heals" :row :points :disabled="!left" />
    <button
      v-else-if="row.usable"
      class="button small"
      :aria-label="`Use ${row.name}`"
      :disabled="!left || (row.shapes && !shape)"
      @click="run(row.shapes ? takeShape(row.id, shape!) : useFeature(row.id, points))"
    >
      Use
    </button>
  </li>
</template>

<style scoped>
.lesser {
  --figure-size: 16px;
}
/* With a field beside it, the name takes a line of its own before it is squeezed. */
.long {
  flex-wrap: wrap;
  justify-content: flex-end;
}
.long .named {
  flex-basis: 5.5em;
}
.shape {
  max-width: 104px;
}
.regain {
  margin-inline: -7px;
}
</style>
