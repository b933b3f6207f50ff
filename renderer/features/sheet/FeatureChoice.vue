<script setup lang="ts">
import { computed, ref } from 'vue'
import { pickFeature, unpickFeature } from '@shared/character/commands/choices'
import { capitalised, withSpecialty } from '@shared/core/text'
import type { FeaturePick } from '@shared/model/character-base'
import { nameIn } from '@shared/model/definitions/content'
import { admits, choiceOptions, lackFor } from '@shared/model/feature-choices'
import { picksOf } from '@shared/model/features'
import type { FeatureRow } from '@shared/model/sheet'
import { vKeepFocus } from '@/ui/keep-focus'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from './context'

const props = defineProps<{ row: FeatureRow }>()
const { character, sheet, content, run } = useCharacter()

const picks = computed(() => picksOf(character.value, props.row.feature))
const isOpen = (id: string, specialty?: string) =>
  admits(character.value, props.row.feature, content.value, id, specialty)
const offered = computed(() =>
  choiceOptions(props.row, content.value).filter(({ id, specialty }) => specialty || isOpen(id)),
)
const options = computed(() =>
  offered.value.map((option) => {
    const lack = lackFor(option, character.value, sheet.value, content.value)
    return { value: option.id, label: lack ? `${option.name} (needs ${lack})` : option.name }
  }),
)

/** An option waits here until its specialty is named. */
const chosen = ref<string>()
const naming = computed(() =>
  offered.value.find(({ id, specialty }) => specialty && (id === chosen.value || offered.value.length === 1)),
)
const typed = ref('')

function choose(id: string) {
  chosen.value = id
  if (!naming.value) pick(id)
}

function pick(id: string, specialty?: string) {
  run(pickFeature(props.row.feature, id, specialty))
  chosen.value = undefined
  typed.value = ''
}

const nameOf = ({ id, specialty }: FeaturePick) =>
  withSpecialty(nameIn(content.value, 'feature', id), specialty)
</script>

<template>
  <div v-keep-focus class="card padded stack" role="group" :aria-label="row.name">
    <div class="row spread">
      <strong>{{ row.name }}</strong>
      <span v-if="row.picks!.left > 0" class="tag good">{{ row.picks!.left }} to pick</span>
    </div>
    <p class="muted small">{{ row.text }}</p>
    <div v-for="each in picks" :key="nameOf(each)" class="row">
      <span class="grow">
        {{ nameOf(each) }}{{ each.times ? ` × ${each.times}` : '' }}
        <span class="muted small">{{ content.feature.get(each.id)?.text }}</span>
      </span>
      <RemoveButton :what="nameOf(each)" @click="run(unpickFeature(each))" />
    </div>
    <form
      v-if="row.picks!.left > 0"
      class="row"
      @submit.prevent="naming && typed.trim() && pick(naming.id, typed)"
    >
      <SelectField
        v-if="offered.length > 1 || !naming"
        :label="`Pick for ${row.name}`"
        hide-label
        placeholder="Pick…"
        :options
        :model-value="chosen"
        @update:model-value="choose"
      />
      <SelectField
        v-if="naming?.specialty?.among"
        :label="naming.specialty.label"
        hide-label
        :placeholder="`${naming.specialty.label}…`"
        :options="
          naming.specialty.among
            .filter((each) => isOpen(naming!.id, each))
            .map((value) => ({ value, label: capitalised(value) }))
        "
        @update:model-value="pick(naming.id, $event)"
      />
      <template v-else-if="naming">
        <TextField v-model="typed" :label="naming.specialty!.label" inline />
        <button class="button" :disabled="!typed.trim()">Pick</button>
      </template>
    </form>
    <details v-if="row.picks!.left > 0 && offered.length > 1" class="small">
      <summary class="muted">What each does</summary>
      <p v-for="{ id, name, text } in offered" :key="id">
        <strong>{{ name }}.</strong> {{ text }}
      </p>
    </details>
  </div>
</template>
