<script setup lang="ts">
// Draws the fields of a form from their description.
import { computed } from 'vue'
import { withFields, type Fields } from '@shared/core/plain-data'
import type { Prerequisite } from '@shared/core/prerequisites'
import type { Content } from '@shared/model/definitions/content'
import { isShown, type FormField } from '@shared/model/form'
import type { Game } from '@shared/model/game'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import BonusList from './BonusList.vue'
import ChoicesField from './ChoicesField.vue'
import NumbersField from './NumbersField.vue'
import { including, wordsIn } from './options'
import PrerequisiteGroup from './PrerequisiteGroup.vue'
import RowList from './RowList.vue'

const props = defineProps<{
  fields: FormField[]
  values: Fields
  game: Game
  content: Content
  inRow?: boolean
}>()
const emit = defineEmits<{ set: [name: string, value: unknown] }>()

/** The text fields that take a whole line. */
const SENTENCES = ['text', 'description', 'rule', 'spellNote']

const shown = computed(() => props.fields.filter((field) => isShown(field, props.values)))
const valueOf = <T,>({ name }: FormField, otherwise: T) => (props.values[name] ?? otherwise) as T
const numberOf = (field: FormField) => valueOf<number | undefined>(field, undefined)

const set = ({ name }: FormField, value: unknown) => emit('set', name, value)
const setWithin = (field: FormField, name: string, value: unknown) =>
  set(field, withFields(valueOf<Fields>(field, {}), { [name]: value }))
const unlessEmpty = <T,>(list: T[]) => (list.length ? list : undefined)

/** The form always edits a group, even for one need or none. */
function groupOf(field: FormField) {
  const needed = valueOf<Prerequisite>(field, { all: [] })
  return 'all' in needed || 'any' in needed ? needed : { all: [needed] }
}
</script>

<template>
  <div :class="inRow ? 'row in-row' : 'form-fields'">
    <template v-for="field in shown" :key="field.name">
      <TextField
        v-if="field.kind === 'text'"
        v-bind="{
          label: field.label,
          hint: field.hint,
          hideLabel: inRow,
          placeholder: inRow ? field.label : undefined,
        }"
        :class="{ whole: SENTENCES.includes(field.name) }"
        :autofocus="field.name === 'name'"
        :model-value="valueOf(field, '')"
        @update:model-value="set(field, $event || undefined)"
      />
      <TextField
        v-else-if="field.kind === 'words'"
        class="whole"
        :label="field.label"
        :hint="field.hint ?? 'With commas between them.'"
        lazy
        until-left
        :model-value="valueOf<string[]>(field, []).join(', ')"
        @update:model-value="set(field, unlessEmpty(wordsIn($event)))"
      />
      <NumbersField
        v-else-if="field.kind === 'numbers'"
        class="whole"
        :label="field.label"
        :hint="field.hint"
        :model-value="valueOf(field, [])"
        @update:model-value="set(field, $event)"
      />
      <TickField
        v-else-if="field.kind === 'flag'"
        class="flag"
        :label="field.label"
        :hint="field.hint"
        :model-value="valueOf(field, false)"
        @update:model-value="set(field, $event || undefined)"
      />
      <NumberField
        v-else-if="field.kind === 'number'"
        v-bind="{
          label: field.label,
          hint: field.hint,
          min: field.min,
          max: field.max,
          step: field.step,
          unit: field.unit,
          optional: field.optional,
        }"
        :inline="inRow"
        :model-value="numberOf(field)"
        @update:model-value="set(field, $event)"
        @clear="set(field, undefined)"
      />
      <NumberField
        v-else-if="field.kind === 'price'"
        :label="field.label"
        unit="gp"
        :step="0.01"
        :max="10_000_000"
        optional
        :model-value="values[field.name] === undefined ? undefined : valueOf(field, 0) / 100"
        @update:model-value="set(field, Math.round($event * 100))"
        @clear="set(field, undefined)"
      />
      <SelectField
        v-else-if="field.kind === 'choice'"
        v-bind="{ label: field.label, hint: field.hint, hideLabel: inRow }"
        :options="
          including(
            [...(field.none ? [{ value: '', label: field.none }] : []), ...field.options],
            valueOf(field, ''),
          )
        "
        :model-value="valueOf(field, '')"
        @update:model-value="set(field, $event || field.empty)"
      />
      <ChoicesField
        v-else-if="field.kind === 'choices'"
        class="whole"
        v-bind="{ label: field.label, hint: field.hint, options: field.options }"
        :model-value="valueOf(field, [])"
        @update:model-value="set(field, $event)"
      />
      <fieldset v-else-if="field.kind === 'figures'" class="whole">
        <legend class="muted small">{{ field.label }}{{ field.hint ? `. ${field.hint}` : '' }}</legend>
        <div class="row">
          <NumberField
            v-for="{ value, label } in field.options"
            :key="value"
            v-bind="{ label, min: field.min, max: field.max }"
            optional
            :model-value="valueOf<Record<string, number>>(field, {})[value]"
            @update:model-value="setWithin(field, value, $event)"
            @clear="setWithin(field, value, undefined)"
          />
        </div>
      </fieldset>
      <div v-else-if="field.kind === 'part'" class="whole stack">
        <TickField
          :label="field.label"
          :model-value="Boolean(values[field.name])"
          @update:model-value="set(field, $event ? field.blank : undefined)"
        />
        <FormFields
          v-if="values[field.name]"
          class="within"
          :fields="field.fields"
          :values="valueOf(field, {})"
          :game
          :content
          @set="(name, value) => setWithin(field, name, value)"
        />
      </div>
      <fieldset v-else class="whole">
        <legend>
          <strong>{{ field.label }}</strong>
          <span v-if="field.hint" class="muted small hint">{{ field.hint }}</span>
        </legend>
        <RowList
          v-if="field.kind === 'rows'"
          v-slot="{ row, update }"
          :noun="field.noun"
          :blank="field.blank"
          :model-value="valueOf<Fields[]>(field, [])"
          @update:model-value="set(field, $event)"
        >
          <FormFields
            in-row
            :fields="field.fields"
            :values="row"
            :game
            :content
            @set="(name, value) => update(withFields(row, { [name]: value }))"
          />
        </RowList>
        <PrerequisiteGroup
          v-else-if="field.kind === 'prerequisite'"
          :needs="field.needs"
          :game
          :content
          :model-value="groupOf(field)"
          @update:model-value="set(field, $event)"
        />
        <BonusList
          v-else
          :game
          :content
          :for-choice="field.kind === 'bonuses' && field.forChoice && Boolean(values.specialty)"
          :model-value="valueOf(field, [])"
          @update:model-value="set(field, $event)"
        />
      </fieldset>
    </template>
  </div>
</template>

<style scoped>
.form-fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 12px 14px;
}
.form-fields > .whole {
  grid-column: 1 / -1;
}
.hint {
  margin-left: 8px;
}
.in-row :deep(.field.inline > .label) {
  flex: none;
}
.in-row > fieldset {
  flex: 1 1 300px;
  align-self: flex-start;
}
.flag {
  align-self: center;
}
.within {
  padding-left: 14px;
  border-left: 2px solid var(--rule);
}
</style>
