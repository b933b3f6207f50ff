<script setup lang="ts">
import SelectField from '@/ui/SelectField.vue'
import { ALIGNMENTS, alignmentOf } from '@shared/model/alignments'
import { capitalised } from '@shared/core/text'
import { computed } from 'vue'
import { useCharacter } from './context'

const props = defineProps<{ races: readonly { id: string }[] }>()
const { character, edit } = useCharacter()

// A race or an alignment from a file stays on offer, even if the tables lack it.
const raceOptions = computed(() =>
  [...new Set([...props.races.map(({ id }) => id), character.value.race])].map((value) => ({
    value,
    label: capitalised(value),
  })),
)

const alignment = computed(
  () => alignmentOf(character.value.alignment)?.id ?? character.value.alignment ?? '',
)
const alignmentOptions = computed(() =>
  [...new Set(['', ...ALIGNMENTS.map(({ id }) => id), alignment.value])].map((value) => ({
    value,
    label: alignmentOf(value)?.name ?? (value || 'Not chosen'),
  })),
)

const setRace = (race: string) => edit('Change race', (draft) => void (draft.race = race))
const setAlignment = (id: string) =>
  edit('Change alignment', (draft) => void (draft.alignment = id || undefined))
</script>

<template>
  <SelectField
    :model-value="character.race"
    label="Race"
    :options="raceOptions"
    @update:model-value="setRace"
  />
  <SelectField
    :model-value="alignment"
    label="Alignment"
    :options="alignmentOptions"
    @update:model-value="setAlignment"
  />
</template>
