<script setup lang="ts">
import { computed } from 'vue'
import { setAlignment, setRace } from '@shared/character/commands/identity'
import { alignmentOf, ALIGNMENTS } from '@shared/model/alignments'
import { optionsIn } from '@shared/model/form'
import SelectField from '@/ui/SelectField.vue'
import { including } from '../forms/options'
import { useCharacter } from './context'

const { character, content, run } = useCharacter()

// A race or an alignment from a file stays on offer, even if the tables lack it.
const raceOptions = computed(() => including(optionsIn(content.value, 'race'), character.value.race))
const alignment = computed(
  () => alignmentOf(character.value.alignment)?.id ?? character.value.alignment ?? '',
)
const alignmentOptions = computed(() =>
  [...new Set(['', ...ALIGNMENTS.map(({ id }) => id), alignment.value])].map((value) => ({
    value,
    label: alignmentOf(value)?.name ?? (value || 'Not chosen'),
  })),
)
</script>

<template>
  <SelectField
    :model-value="character.race"
    label="Race"
    :options="raceOptions"
    @update:model-value="run(setRace($event))"
  />
  <SelectField
    :model-value="alignment"
    label="Alignment"
    :options="alignmentOptions"
    @update:model-value="run(setAlignment($event))"
  />
</template>
