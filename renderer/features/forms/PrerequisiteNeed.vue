<script setup lang="ts">
import { computed } from 'vue'
import { withFields, type Fields } from '@shared/core/plain-data'
import type { Need } from '@shared/core/prerequisites'
import { capitalised } from '@shared/core/text'
import type { Content } from '@shared/model/definitions/content'
import type { NeedKind } from '@shared/model/form'
import type { Game } from '@shared/model/game'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { blankNeed, choicesFor, NEED_NAMES } from './needs'
import { including } from './options'

const props = defineProps<{ needs: NeedKind[]; game: Game; content: Content }>()
const need = defineModel<Need>({ required: true })

const kind = computed(() => (Object.keys(NEED_NAMES) as NeedKind[]).find((each) => each in need.value)!)
const kinds = computed(() =>
  [...new Set([...props.needs, kind.value])].map((value) => ({ value, label: NEED_NAMES[value] })),
)
const values = computed(() => need.value as Fields)
const choices = computed(() => choicesFor(kind.value, props.game, props.content))
const specialty = computed(() => props.content.proficiency.get(String(values.value.proficiency)))
const change = (part: Fields) => (need.value = withFields(values.value, part) as Need)

const LEAST = {
  ability: { field: 'atLeast', label: 'Lowest score', max: 25 },
  skill: { field: 'atLeast', label: 'Fewest ranks', max: 33 },
  class: { field: 'atLeast', label: 'Lowest level in it', max: 30 },
  level: { field: 'level', label: 'Lowest level', max: 30 },
  baseAttack: { field: 'baseAttack', label: 'Lowest base attack', max: 30 },
  casterLevel: { field: 'casterLevel', label: 'Lowest caster level', max: 30 },
}
const least = computed(() => LEAST[kind.value as keyof typeof LEAST] as (typeof LEAST)['level'] | undefined)
</script>

<template>
  <SelectField
    label="Kind of need"
    hide-label
    :options="kinds"
    :model-value="kind"
    @update:model-value="need = blankNeed($event, game, content)"
  />
  <SelectField
    v-if="choices.length"
    :label="`${NEED_NAMES[kind]} needed`"
    hide-label
    :options="including(choices, String(values[kind]))"
    :model-value="String(values[kind])"
    @update:model-value="change({ [kind]: $event, specialty: undefined })"
  />
  <TextField
    v-if="specialty?.specialty"
    :label="capitalised(specialty.specialty)"
    hide-label
    :placeholder="`Any ${specialty.specialty}`"
    :suggestions="specialty.specialtyExamples"
    :model-value="values.specialty as string"
    @update:model-value="change({ specialty: $event.trim() ? $event : undefined })"
  />
  <TickField
    v-if="content.feat.get(String(values.feat))?.specialty"
    label="For the same choice"
    :model-value="values.same === true"
    @update:model-value="change({ same: $event || undefined })"
  />
  <template v-if="least">
    <span aria-hidden="true">at least</span>
    <NumberField
      :label="least.label"
      hide-label
      :min="1"
      :max="least.max"
      :model-value="(values[least.field] as number | undefined) ?? 1"
      @update:model-value="change({ [least.field]: $event })"
    />
  </template>
</template>
