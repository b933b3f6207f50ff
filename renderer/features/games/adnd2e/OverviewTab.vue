<script setup lang="ts">
import PageSection from '@/ui/PageSection.vue'
import FeatureList from '../../play/FeatureList.vue'
import PerkList from '../../sheet/PerkList.vue'
import AbilityScores from './AbilityScores.vue'
import ClassesSection from './ClassesSection.vue'
import IdentitySection from './IdentitySection.vue'
import KeyNumbers from './KeyNumbers.vue'
</script>

<template>
  <KeyNumbers />
  <AbilityScores />
  <FeatureList />
  <IdentitySection />
  <ClassesSection />
  <PageSection title="Good to know"><PerkList /></PageSection>
</template>
