<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import HitPointsCard from '@/features/play/HitPointsCard.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import StatCard from '@/ui/StatCard.vue'

const { sheet } = useCharacter<'adnd2e'>()
</script>

<template>
  <PageSection title="At a glance">
    <div class="cards">
      <StatCard label="Armour Class"><ExplainedNumber :number="sheet.ac" label="Armour Class" /></StatCard>
      <StatCard label="THAC0"><ExplainedNumber :number="sheet.thac0" label="THAC0" /></StatCard>
      <StatCard label="Movement"><ExplainedNumber :number="sheet.movement" label="Movement" /></StatCard>
      <StatCard v-if="sheet.initiative.lines.length" label="Initiative"
        ><ExplainedNumber :number="sheet.initiative" label="Added to the initiative die" with-sign
      /></StatCard>
    </div>
    <HitPointsCard />
  </PageSection>
</template>
