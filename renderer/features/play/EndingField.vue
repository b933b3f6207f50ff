<script setup lang="ts">
import { computed, ref } from 'vue'
import { optionsNamed } from '@shared/model/form'
import { secondsIn, TIME_UNITS, type Ending, type TimeUnit } from '@shared/model/ongoing'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../sheet/context'

/** With `usual`, no value stands for the time that the condition or spell usually lasts. */
const props = defineProps<{ usual?: boolean }>()
const ending = defineModel<Ending | undefined>()
const { game } = useCharacter()

const secondsOf = (unit: TimeUnit) => secondsIn(unit, game.roundSeconds)
const largestWhole = (seconds = 60) =>
  TIME_UNITS.findLast((each) => seconds % secondsOf(each) === 0) ?? 'round'
const unit = ref<TimeUnit>(largestWhole(ending.value?.secondsLeft))
const count = computed(() => Math.ceil((ending.value?.secondsLeft ?? 1) / secondsOf(unit.value)))

const WAYS = optionsNamed({
  ...(props.usual && { usual: 'As usual' }),
  removed: 'Until removed',
  rest: 'Until a rest',
  time: 'For a time',
})
const way = computed(() =>
  !ending.value ? 'usual' : ending.value.secondsLeft ? 'time' : ending.value.untilRest ? 'rest' : 'removed',
)

function setTime(units: number, of = unit.value) {
  unit.value = of
  ending.value = { secondsLeft: units * secondsOf(of) }
}

function setWay(next: string) {
  if (next === 'time') setTime(1)
  else ending.value = next === 'usual' ? undefined : next === 'rest' ? { untilRest: true } : {}
}
</script>

<template>
  <div class="row">
    <SelectField label="Lasts" inline :options="WAYS" :model-value="way" @update:model-value="setWay" />
    <template v-if="way === 'time'">
      <NumberField
        label="How long"
        hide-label
        :min="1"
        :max="99_999"
        :model-value="count"
        @update:model-value="setTime($event)"
      />
      <SelectField
        label="Unit of time"
        hide-label
        :options="TIME_UNITS.map((value) => ({ value, label: `${value}s` }))"
        :model-value="unit"
        @update:model-value="setTime(count, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
:deep(.field.inline > .label) {
  flex: none;
}
</style>
