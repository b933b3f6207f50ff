<script setup lang="ts">
import NumberField from '@/ui/NumberField.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { fieldUnder, type Field, type Option } from '@shared/core/inputs'
import type { Values } from '@shared/model/procedure'
import { computed } from 'vue'

const props = defineProps<{ fields: Record<string, Field>; values: Values }>()
const emit = defineEmits<{ set: [name: string, value: unknown] }>()

/** Options this short sit side by side. */
const LETTERS_IN_A_ROW = 30
const LETTERS_IN_HALF_A_ROW = 18

const shown = computed(() =>
  Object.entries(props.fields)
    .map(([name, field]) => [name, fieldUnder(field, props.values)] as const)
    .filter((entry): entry is [string, Field] => entry[1] !== null),
)
const fitInARow = (options: Option[]) =>
  options.length <= 4 && options.map(({ label }) => label).join('').length <= LETTERS_IN_A_ROW
const ticked = (name: string) => (props.values[name] ?? []) as string[]
const tick = (name: string, value: string, on: boolean) =>
  emit('set', name, [...ticked(name).filter((each) => each !== value), ...(on ? [value] : [])])
</script>

<template>
  <div class="form">
    <template v-for="[name, field] in shown" :key="name">
      <TickField
        v-if="field.kind === 'flag'"
        :label="field.label"
        :hint="field.hint"
        :class="{ half: field.label.length <= LETTERS_IN_HALF_A_ROW }"
        :model-value="values[name] === true"
        @update:model-value="emit('set', name, $event)"
      />
      <NumberField
        v-else-if="field.kind === 'number'"
        inline
        v-bind="{ label: field.label, hint: field.hint, min: field.min, max: field.max, unit: field.unit }"
        :step="field.fractions ? 'any' : 1"
        :optional="!field.required && field.default === undefined"
        :model-value="values[name] as number"
        @update:model-value="emit('set', name, $event)"
        @clear="emit('set', name, undefined)"
      />
      <fieldset v-else-if="field.kind === 'choices'">
        <legend class="muted small">{{ field.label }}</legend>
        <div class="row ticks">
          <TickField
            v-for="{ value, label } in field.options"
            :key="value"
            :label
            :model-value="ticked(name).includes(value)"
            @update:model-value="tick(name, value, $event)"
          />
        </div>
      </fieldset>
      <SegmentedField
        v-else-if="field.kind === 'choice' && fitInARow(field.options)"
        :label="field.label"
        :hint="field.hint"
        :options="field.options"
        :model-value="values[name] as string"
        @update:model-value="emit('set', name, $event)"
      />
      <SelectField
        v-else-if="field.options"
        v-bind="{ label: field.label, hint: field.hint, options: field.options }"
        inline
        placeholder="Choose…"
        :model-value="values[name] as string"
        @update:model-value="emit('set', name, $event)"
      />
      <TextField
        v-else-if="field.kind === 'text'"
        v-bind="{ label: field.label, hint: field.hint }"
        inline
        :suggestions="field.suggestions?.map(({ value }) => value)"
        :model-value="values[name] as string"
        @update:model-value="emit('set', name, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 3px 6px;
  font-size: 13.5px;
}
.form > * {
  position: relative;
}
.form > :not(.half) {
  grid-column: 1 / -1;
}
.form > [role='radiogroup'] {
  margin-bottom: 4px;
}
.form :deep(:is(select, input:not([type]))) {
  width: 170px;
}
.form :deep(input[type='number']) {
  width: 64px;
}
@media (pointer: fine) {
  .form :deep(:is(select, input:not([type='checkbox'], [type='radio']))) {
    min-height: 27px;
    padding-block: 2px;
  }
}
/* A hint shows only for the field in use, which leaves room for the sum. */
.form :deep(.hint:not(.fault)) {
  display: none;
  position: absolute;
  z-index: 2;
  top: 100%;
  left: 0;
  padding: 4px 8px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--card);
  pointer-events: none;
}
.form > :is(:hover, :has(:focus-visible)) :deep(.hint) {
  display: block;
}
.ticks {
  gap: 0 14px;
}
</style>
