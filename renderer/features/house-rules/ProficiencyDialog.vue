<script setup lang="ts">
import { ABILITIES, type Ability } from '@shared/model/adnd2e/abilities'
import { PROFICIENCY_GROUPS } from '@shared/games/adnd2e/classes'
import { catalogueOf } from '@shared/games/adnd2e/proficiencies/catalogue'
import { capitalised } from '@shared/core/text'
import { withProficiency } from '@shared/house-rules/editing'
import type { HouseRules, ProficiencyDefinition } from '@shared/model/house-rules'
import { computed, shallowRef } from 'vue'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import DefinitionDialog from './DefinitionDialog.vue'
import { including, optionsFor, proficiencyOptions, ticked, type RulesEvents } from './editor'
import PrerequisiteGroup from './PrerequisiteGroup.vue'
import RowList from './RowList.vue'

const props = defineProps<{ rules: HouseRules; definition: ProficiencyDefinition }>()
const emit = defineEmits<RulesEvents & { close: [] }>()

const NO_CHECK = 'none'
const ABILITY_OPTIONS = [...optionsFor(ABILITIES), { value: NO_CHECK, label: 'No check' }]

const draft = shallowRef(props.definition)
const set = (change: Partial<ProficiencyDefinition>) => (draft.value = { ...draft.value, ...change })

const catalogue = computed(() => catalogueOf(props.rules))
const others = computed(() =>
  proficiencyOptions(catalogue.value).filter(({ value }) => value !== draft.value.id),
)
const rollable = computed(() => others.value.filter(({ value }) => catalogue.value.get(value)?.ability))

/** The form always edits a group, even for one condition or none. */
const needs = computed(() => {
  const { prerequisite = { all: [] } } = draft.value
  return 'all' in prerequisite || 'any' in prerequisite ? prerequisite : { all: [prerequisite] }
})

function setExamples(text: string) {
  const examples = text.split(',').map((each) => each.trim())
  set({ specialtyExamples: examples.filter(Boolean) })
}

function save() {
  const { id, name } = draft.value
  emit('change', `${id ? 'Change' : 'Add'} ${name.trim()}`, withProficiency(props.rules, draft.value))
}
</script>

<template>
  <DefinitionDialog
    :title="definition.id ? `Change ${definition.name}` : 'New proficiency'"
    wide
    :save
    @close="emit('close')"
  >
    <div class="row top">
      <TextField
        class="name"
        label="Name"
        autofocus
        :model-value="draft.name"
        @update:model-value="set({ name: $event })"
      />
      <NumberField
        label="Slots"
        :max="10"
        :model-value="draft.slots"
        @update:model-value="set({ slots: $event })"
      />
      <SelectField
        label="Ability"
        :options="ABILITY_OPTIONS"
        :model-value="draft.ability ?? NO_CHECK"
        @update:model-value="set({ ability: $event === NO_CHECK ? null : ($event as Ability) })"
      />
      <NumberField
        v-if="draft.ability"
        label="Modifier"
        :min="-20"
        :max="20"
        :model-value="draft.modifier"
        @update:model-value="set({ modifier: $event })"
      />
    </div>
    <TextField
      label="What it does"
      hint="One line, for the catalogue and the printed sheet."
      :model-value="draft.description"
      @update:model-value="set({ description: $event })"
    />
    <fieldset>
      <legend class="muted small">Groups, for the out-of-group surcharge</legend>
      <div class="row groups">
        <TickField
          v-for="group in PROFICIENCY_GROUPS"
          :key="group"
          :label="capitalised(group)"
          :model-value="draft.groups.includes(group)"
          @update:model-value="set({ groups: ticked(draft.groups, group, $event) })"
        />
      </div>
    </fieldset>
    <div class="row top">
      <TextField
        class="name"
        label="Specialty to choose"
        hint="Such as “terrain”. Leave it empty if there is none."
        :model-value="draft.specialty"
        @update:model-value="set({ specialty: $event.trim() ? $event : undefined })"
      />
      <TextField
        v-if="draft.specialty"
        class="name"
        label="Examples"
        hint="With commas between them."
        lazy
        :model-value="draft.specialtyExamples?.join(', ')"
        @update:model-value="setExamples"
      />
    </div>
    <TickField
      v-if="draft.specialty"
      label="The specialty may be left out"
      :model-value="draft.specialtyOptional"
      @update:model-value="set({ specialtyOptional: $event })"
    />

    <h3>Prerequisites</h3>
    <PrerequisiteGroup
      :model-value="needs"
      :proficiencies="others"
      :catalogue
      @update:model-value="set({ prerequisite: $event })"
    />

    <h3>Standing bonuses</h3>
    <RowList
      v-slot="{ row, update }"
      noun="bonus"
      :model-value="draft.standingBonuses ?? []"
      :blank="{ to: rollable[0]!.value, amount: 1 }"
      @update:model-value="set({ standingBonuses: $event })"
    >
      <span>Gives</span>
      <NumberField
        label="Bonus"
        hide-label
        :min="-20"
        :max="20"
        :model-value="row.amount"
        @update:model-value="update({ to: row.to, amount: $event })"
      />
      <span>to</span>
      <SelectField
        label="Bonus to"
        hide-label
        :options="including(rollable, row.to)"
        :model-value="row.to"
        @update:model-value="update({ to: $event, amount: row.amount })"
      />
    </RowList>
  </DefinitionDialog>
</template>

<style scoped>
.top {
  align-items: flex-start;
  gap: 8px 14px;
}
.name {
  flex: 1 1 200px;
}
.groups {
  gap: 2px 18px;
}
h3 {
  margin-top: 4px;
}
</style>
