<script setup lang="ts">
import { changeFollowersHitPoints, changeHitPoints } from '@shared/party/roster/wounds'
import PageSection from '@/ui/PageSection.vue'
import { useParty } from './context'
import PartyHealth from './PartyHealth.vue'

defineProps<{ full?: boolean }>()
const { company, attempt } = useParty()
</script>

<template>
  <PageSection title="The party">
    <template #tools><span class="muted small">Type −6 or +4 into anyone’s hit points</span></template>
    <PartyHealth
      :company
      :full
      @member="(who, by) => attempt(() => changeHitPoints(company, who, by), { quietly: true })"
      @follower="(who, by) => attempt(() => changeFollowersHitPoints(company, who, by), { quietly: true })"
    />
  </PageSection>
</template>
