<script setup lang="ts">
import { useCharacter } from '@/features/character/context'
import IdentityFields from '@/features/character/IdentityFields.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { ALIGNMENTS, alignmentOf } from '@shared/character/alignments'
import { RACES } from '@shared/adnd2e/races'
import { capitalised } from '@shared/core/text'
import { computed } from 'vue'

const { character, rules, edit } = useCharacter<'adnd2e'>()

// A race or an alignment from a file stays on offer, even if the tables lack it.
const races = computed(() =>
  [...new Set([...RACES.map(({ id }) => id), character.value.race])].map((value) => ({
    value,
    label: capitalised(value),
  })),
)

const alignment = computed(
  () => alignmentOf(character.value.alignment)?.id ?? character.value.alignment ?? '',
)
const alignments = computed(() => {
  const known = [
    { value: '', label: 'Not chosen' },
    ...ALIGNMENTS.map(({ id, name }) => ({ value: id, label: name })),
  ]
  const own = alignment.value
  return known.some(({ value }) => value === own) ? known : [...known, { value: own, label: own }]
})

const kits = computed(() => [
  ...new Set(
    [...(rules.value.kits ?? []), ...(character.value.definitions?.kits ?? [])].map(({ name }) => name),
  ),
])
</script>

<template>
  <PageSection title="Identity">
    <IdentityFields>
      <SelectField
        :model-value="character.race"
        label="Race"
        :options="races"
        @update:model-value="(race) => edit('Change race', (draft) => void (draft.race = race))"
      />
      <SelectField
        :model-value="alignment"
        label="Alignment"
        :options="alignments"
        @update:model-value="
          (id) => edit('Change alignment', (draft) => void (draft.alignment = id || undefined))
        "
      />
      <TextField
        :model-value="character.kit"
        label="Kit"
        :suggestions="kits"
        @update:model-value="(kit) => edit('Change kit', (draft) => void (draft.kit = kit), { typing: true })"
      />
    </IdentityFields>
  </PageSection>
</template>
