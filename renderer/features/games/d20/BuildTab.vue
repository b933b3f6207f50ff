<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, listed, signed } from '@shared/core/text'
import { raceOf } from '@shared/games/d20/basis'
import PageSection from '@/ui/PageSection.vue'
import CompanionList from '../../companions/CompanionList.vue'
import FeatureList from '../../play/FeatureList.vue'
import FeatureChoices from '../../sheet/FeatureChoices.vue'
import { useCharacter } from '../../sheet/context'
import HeroicPathField from '../../sheet/HeroicPathField.vue'
import IdentityFields from '../../sheet/IdentityFields.vue'
import PerkList from '../../sheet/PerkList.vue'
import RaceAndAlignment from '../../sheet/RaceAndAlignment.vue'
import SettingCaution from '../../sheet/SettingCaution.vue'
import AbilityCards from './AbilityCards.vue'
import ClassesSection from './ClassesSection.vue'

const { character, content } = useCharacter<'d20'>()

const scoresHint = computed(() => {
  const parts = Object.entries(raceOf(character.value, content.value).adjustments ?? {}).map(
    ([ability, amount]) => `${capitalised(ability)} ${signed(amount)}`,
  )
  return parts.length ? `Type final scores, with the race’s ${listed(parts)}.` : ''
})
</script>

<template>
  <PageSection title="Identity">
    <IdentityFields>
      <RaceAndAlignment />
      <HeroicPathField />
    </IdentityFields>
    <SettingCaution />
  </PageSection>

  <PageSection title="Abilities">
    <template v-if="scoresHint" #tools
      ><span class="muted small">{{ scoresHint }}</span></template
    >
    <AbilityCards />
  </PageSection>

  <ClassesSection />
  <FeatureChoices />
  <CompanionList />
  <FeatureList />

  <PageSection title="Good to know"><PerkList /></PageSection>
</template>
