<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import IdentityFields from '@/features/sheet/IdentityFields.vue'
import RaceAndAlignment from '@/features/sheet/RaceAndAlignment.vue'
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import { RACES } from '@shared/games/adnd2e/races'
import { computed } from 'vue'

const { character, rules, edit } = useCharacter<'adnd2e'>()

const kits = computed(() => [
  ...new Set(
    [...(rules.value.kits ?? []), ...(character.value.definitions?.kits ?? [])].map(({ name }) => name),
  ),
])
</script>

<template>
  <PageSection title="Identity">
    <IdentityFields>
      <RaceAndAlignment :races="RACES" />
      <TextField
        :model-value="character.kit"
        label="Kit"
        :suggestions="kits"
        @update:model-value="(kit) => edit('Change kit', (draft) => void (draft.kit = kit), { typing: true })"
      />
    </IdentityFields>
  </PageSection>
</template>
