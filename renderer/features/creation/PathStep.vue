<script setup lang="ts">
import { pathChoices } from '@shared/character/creation'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from '../sheet/context'
import ChoiceCards from './ChoiceCards.vue'

const { character, rules } = useCharacter()
</script>

<template>
  <PageSection title="Heroic path">
    <template #tools
      ><span class="muted small">It brings something at every level, whatever the class.</span></template
    >
    <ChoiceCards :choices="pathChoices(character, rules)" />
  </PageSection>
</template>
