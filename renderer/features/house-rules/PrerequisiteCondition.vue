<script setup lang="ts">
import { ABILITIES } from '@shared/model/adnd2e/abilities'
import { CLASSES } from '@shared/games/adnd2e/classes'
import type { Catalogue } from '@shared/games/adnd2e/proficiencies/catalogue'
import { RACES } from '@shared/games/adnd2e/races'
import type { Option } from '@shared/core/inputs'
import type { Prerequisite } from '@shared/core/prerequisites'
import { computed } from 'vue'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import { including, optionsFor } from './editor'
import ProficiencyPicker from './ProficiencyPicker.vue'

type Condition = Exclude<Prerequisite, { all: unknown } | { any: unknown }>

const props = defineProps<{ proficiencies: Option[]; catalogue: Catalogue }>()
const condition = defineModel<Condition>({ required: true })

const blanks = computed(
  () =>
    new Map<string, Condition>([
      ['proficiency', { proficiency: props.proficiencies[0]!.value }],
      ['ability', { ability: 'reason', atLeast: 12 }],
      ['level', { level: 3 }],
      ['class', { class: 'ranger' }],
      ['race', { race: 'elf' }],
    ]),
)
const kind = computed({
  get: () => [...blanks.value.keys()].find((each) => each in condition.value)!,
  set: (next) => (condition.value = blanks.value.get(next)!),
})

const idsOf = (list: { id: string }[]) => optionsFor(list.map(({ id }) => id))
const change = (part: object) => (condition.value = { ...condition.value, ...part })
</script>

<template>
  <SelectField
    v-model="kind"
    label="Kind of condition"
    hide-label
    :options="optionsFor([...blanks.keys()])"
  />
  <ProficiencyPicker
    v-if="'proficiency' in condition"
    label="Proficiency needed"
    :options="proficiencies"
    :catalogue
    :model-value="{ id: condition.proficiency, specialty: condition.specialty }"
    @update:model-value="({ id, ...rest }) => (condition = { proficiency: id, ...rest })"
  />
  <template v-else-if="'ability' in condition">
    <SelectField
      label="Ability needed"
      hide-label
      :options="including(optionsFor(ABILITIES), condition.ability)"
      :model-value="condition.ability"
      @update:model-value="change({ ability: $event })"
    />
    <span aria-hidden="true">at least</span>
    <NumberField
      label="Lowest score"
      hide-label
      :min="1"
      :max="25"
      :model-value="condition.atLeast"
      @update:model-value="change({ atLeast: $event })"
    />
  </template>
  <template v-else-if="'level' in condition">
    <span aria-hidden="true">at least</span>
    <NumberField
      label="Lowest level"
      hide-label
      :min="1"
      :max="30"
      :model-value="condition.level"
      @update:model-value="change({ level: $event })"
    />
  </template>
  <SelectField
    v-else-if="'class' in condition"
    label="Class needed"
    hide-label
    :options="including(idsOf(CLASSES), condition.class)"
    :model-value="condition.class"
    @update:model-value="change({ class: $event })"
  />
  <SelectField
    v-else
    label="Race needed"
    hide-label
    :options="including(idsOf(RACES), condition.race)"
    :model-value="condition.race"
    @update:model-value="change({ race: $event })"
  />
</template>
