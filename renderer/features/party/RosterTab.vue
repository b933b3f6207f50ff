<script setup lang="ts">
import { computed, ref } from 'vue'
import { gameOf } from '@shared/games'
import type { Traveller } from '@shared/model/party/company'
import { gridOf, type GridRow } from '@shared/party/roster/grid'
import { notify } from '@/ui/notices'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import { useParty } from './context'
import CompanionRoster from './CompanionRoster.vue'
import ExperienceAward from './ExperienceAward.vue'
import FollowerList from './FollowerList.vue'
import GapList from './GapList.vue'
import HealthSection from './HealthSection.vue'
import MemberList from './MemberList.vue'
import PartyDetails from './PartyDetails.vue'
import PartyFigures from './PartyFigures.vue'
import { useRolling } from './rolling'
import RosterGrid from './RosterGrid.vue'

const { roster, company } = useParty()
const { open, rollForAll } = useRolling()

const grid = computed(() => gridOf(roster.value))
const dc = ref(15)

function roll(row: GridRow, who: Traveller) {
  const check = company.value.travel.gridCheck(company.value, who, row)
  if (who.member.absent)
    notify(`${who.name} is absent. Tick Present, under Members, to roll.`, { tone: 'warn' })
  else if (check)
    open({
      ...check,
      characterId: who.id,
      with: {
        ...check.with,
        ...(check.procedure === gameOf(who.character).talents.plainCheck.id && { dc: dc.value }),
      },
    })
  else notify(`${row.label} works without a roll.`)
}
</script>

<template>
  <template v-if="grid.columns.length">
    <PartyFigures :company />
    <GapList :gaps="grid.gaps" links />
    <HealthSection full />
    <PageSection title="Who is best at what">
      <template #tools>
        <span class="muted">Click a number to roll it</span>
        <NumberField v-if="grid.signed" v-model="dc" class="dc" label="against DC" inline :max="100" />
      </template>
      <RosterGrid :grid @roll="roll" @roll-for-all="rollForAll($event, dc)" />
    </PageSection>
  </template>
  <MemberList />
  <CompanionRoster />
  <FollowerList />
  <ExperienceAward v-if="company.present.length" />
  <PartyDetails />
</template>

<style scoped>
.dc.field.inline > :deep(.label) {
  flex: none;
  color: var(--muted);
}
</style>
