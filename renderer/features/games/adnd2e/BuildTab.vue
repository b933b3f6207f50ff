<script setup lang="ts">
import PageSection from '@/ui/PageSection.vue'
import CompanionList from '../../companions/CompanionList.vue'
import FeatureList from '../../play/FeatureList.vue'
import FeatureChoices from '../../sheet/FeatureChoices.vue'
import PerkList from '../../sheet/PerkList.vue'
import AbilityScores from './AbilityScores.vue'
import ClassesSection from './ClassesSection.vue'
import IdentitySection from './IdentitySection.vue'
</script>

<template>
  <IdentitySection />
  <AbilityScores />
  <ClassesSection />
  <FeatureChoices />
  <CompanionList />
  <FeatureList />
  <PageSection title="Good to know"><PerkList /></PageSection>
</template>
