<script setup lang="ts">
import PerkList from '@/features/sheet/PerkList.vue'
import PageSection from '@/ui/PageSection.vue'
import AbilityScores from './AbilityScores.vue'
import ClassesSection from './ClassesSection.vue'
import IdentitySection from './IdentitySection.vue'
import KeyNumbers from './KeyNumbers.vue'
</script>

<template>
  <KeyNumbers />
  <AbilityScores />
  <IdentitySection />
  <ClassesSection />
  <PageSection title="Without a roll"><PerkList /></PageSection>
</template>
