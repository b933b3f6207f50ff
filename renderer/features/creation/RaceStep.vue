<script setup lang="ts">
import PageSection from '@/ui/PageSection.vue'
import StatCard from '@/ui/StatCard.vue'
import { PARENT_ABILITIES } from '@shared/model/adnd2e/abilities'
import { raceChoices } from '@shared/character/creation'
import { capitalised } from '@shared/core/text'
import { useCharacter } from '../sheet/context'
import ChoiceCards from './ChoiceCards.vue'

const { character, sheet } = useCharacter()
</script>

<template>
  <PageSection title="Race"><ChoiceCards :choices="raceChoices(character)" /></PageSection>
  <PageSection title="Scores with the race’s adjustments">
    <div class="cards">
      <StatCard v-for="ability in PARENT_ABILITIES" :key="ability" :label="capitalised(ability)">{{
        sheet.abilities[ability]
      }}</StatCard>
    </div>
  </PageSection>
</template>
