<script setup lang="ts" generic="Value extends string | number">
// A value from each of some levels on.
import NumberField from '@/ui/NumberField.vue'
import TextField from '@/ui/TextField.vue'
import RowList from './RowList.vue'

type Step = [level: number, value: Value]

const props = defineProps<{ of: 'text' | 'number' }>()
const steps = defineModel<Step[]>({ required: true })

const next = () => [Math.min(30, (steps.value.at(-1)?.[0] ?? 0) + 1), props.of === 'text' ? '' : 1] as Step
</script>

<template>
  <RowList v-slot="{ row: [level, value], update }" v-model="steps" noun="step" :blank="next()">
    <NumberField
      label="From level"
      inline
      :min="1"
      :max="30"
      :model-value="level"
      @update:model-value="update([$event, value])"
    />
    <TextField
      v-if="of === 'text'"
      label="it is"
      inline
      :model-value="String(value)"
      @update:model-value="update([level, $event as Value])"
    />
    <NumberField
      v-else
      label="add"
      inline
      :min="-1000"
      :max="1000"
      :model-value="Number(value)"
      @update:model-value="update([level, $event as Value])"
    />
  </RowList>
</template>

<style scoped>
:deep(.field.inline > .label) {
  flex: none;
}
</style>
