<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, listed, signed } from '@shared/core/text'
import { raceOf } from '@shared/games/d20/basis'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import StatCard from '@/ui/StatCard.vue'
import FeatureList from '../../play/FeatureList.vue'
import HitPointsCard from '../../play/HitPointsCard.vue'
import { useCharacter } from '../../sheet/context'
import IdentityFields from '../../sheet/IdentityFields.vue'
import PerkList from '../../sheet/PerkList.vue'
import RaceAndAlignment from '../../sheet/RaceAndAlignment.vue'
import AbilityCards from './AbilityCards.vue'
import ClassesSection from './ClassesSection.vue'

const { character, sheet, content } = useCharacter<'d20'>()

const survival = computed(() => sheet.value.skills.find(({ id }) => id === 'survival')!.bonus!)

const scoresHint = computed(() => {
  const parts = Object.entries(raceOf(character.value, content.value).adjustments ?? {}).map(
    ([ability, amount]) => `${capitalised(ability)} ${signed(amount)}`,
  )
  return parts.length ? `Type final scores, with the race’s ${listed(parts)}.` : ''
})
</script>

<template>
  <PageSection title="At a glance">
    <div class="cards">
      <StatCard label="Armour Class"><ExplainedNumber :number="sheet.ac" label="Armour Class" /></StatCard>
      <StatCard label="Initiative"
        ><ExplainedNumber :number="sheet.initiative" label="Initiative" with-sign
      /></StatCard>
      <StatCard label="Base attack"
        ><ExplainedNumber :number="sheet.baseAttack" label="Base attack" with-sign
      /></StatCard>
      <StatCard label="Speed"
        ><ExplainedNumber :number="sheet.movement" label="Speed" suffix=" ft"
      /></StatCard>
      <StatCard label="Survival"><ExplainedNumber :number="survival" label="Survival" with-sign /></StatCard>
    </div>
    <HitPointsCard />
  </PageSection>

  <PageSection title="Abilities">
    <template v-if="scoresHint" #tools
      ><span class="muted small">{{ scoresHint }}</span></template
    >
    <AbilityCards />
  </PageSection>

  <FeatureList />
  <PageSection title="Identity">
    <IdentityFields>
      <RaceAndAlignment />
    </IdentityFields>
  </PageSection>

  <ClassesSection />

  <PageSection title="Good to know"><PerkList /></PageSection>
</template>
