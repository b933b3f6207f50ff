<script setup lang="ts">
import { computed } from 'vue'
import { setKit } from '@shared/games/adnd2e/commands'
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from '../../sheet/context'
import IdentityFields from '../../sheet/IdentityFields.vue'
import RaceAndAlignment from '../../sheet/RaceAndAlignment.vue'

const { character, content, run } = useCharacter<'adnd2e'>()
const kits = computed(() => [...content.value.kit.values()].map(({ name }) => name))
</script>

<template>
  <PageSection title="Identity">
    <IdentityFields>
      <RaceAndAlignment />
      <TextField
        :model-value="character.kit"
        label="Kit"
        :suggestions="kits"
        @update:model-value="run(setKit($event))"
      />
    </IdentityFields>
  </PageSection>
</template>
