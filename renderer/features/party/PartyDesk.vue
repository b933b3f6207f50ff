<script setup lang="ts">
import { defineAsyncComponent as lazy, nextTick, ref, useTemplateRef } from 'vue'
import { displayName } from '@shared/model/describe'
import type { HouseRules } from '@shared/model/house-rules'
import { whenAndWhere } from '@shared/model/party/surroundings'
import { noted } from '@shared/party/event'
import { endDay } from '@shared/party/journey/time'
import { notice } from '@/ui/notices'
import { useCheckPanel } from '../checks/panel'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { useNavigation } from '../navigation/navigation'
import { offerRolls } from '../navigation/offered-rolls'
import { provideParty } from './context'
import JournalEntries from './JournalEntries.vue'
import JournalTab from './JournalTab.vue'
import PlayerView from './PlayerView.vue'
import { useRolling } from './rolling'
import RosterTab from './RosterTab.vue'
import TrailsTab from './TrailsTab.vue'
import TravelTab from './TravelTab.vue'

const props = defineProps<{ id: string }>()
const HouseRulesEditor = lazy(() => import('../house-rules/HouseRulesEditor.vue'))
const [navigation, panel] = [useNavigation(), useCheckPanel()]
const open = provideParty(props.id)
const { party, company, entries, apply, announce } = open
offerRolls(useRolling(open).listRolls)

const TABS = ['Roster', 'Travel', 'Trails', 'Journal', 'House rules']
const tab = ref('Roster')

const showingPlayers = ref(false)
const playersButton = useTemplateRef('playersButton')

function showPlayers() {
  // Either may hold a secret result.
  notice.value = panel.task = null
  showingPlayers.value = true
}

async function backToGm() {
  showingPlayers.value = false
  await nextTick()
  playersButton.value?.focus()
}

function endTheDay() {
  // A roll that is half made belongs to the day that is ending.
  panel.task = null
  announce(endDay(company.value))
}

const changeRules = (label: string, houseRules: HouseRules) =>
  apply(noted({ ...party.value, houseRules }, 'House rules changed', `${label}.`), label)
</script>

<template>
  <PlayerView v-if="showingPlayers" @close="backToGm" />
  <ScreenLayout
    v-else
    v-model:tab="tab"
    :title="displayName(party)"
    :subtitle="whenAndWhere(party)"
    :tabs="TABS"
    aside-label="Latest in the journal"
  >
    <template #actions>
      <button ref="playersButton" class="button" @click="showPlayers">Player view</button>
      <button class="button" @click="navigation.show({ kind: 'hand-out', partyId: id })">
        Hand out sheets
      </button>
      <button class="button" @click="navigation.show({ kind: 'export', subject: { kind: 'party', id } })">
        Export
      </button>
      <button class="button primary" @click="endTheDay">End the day</button>
    </template>

    <RosterTab v-if="tab === 'Roster'" />
    <TravelTab v-else-if="tab === 'Travel'" />
    <TrailsTab v-else-if="tab === 'Trails'" />
    <JournalTab v-else-if="tab === 'Journal'" />
    <HouseRulesEditor
      v-else
      :rules="company.rules"
      :name="displayName(party)"
      :system="company.system"
      @change="changeRules"
    />

    <template v-if="tab !== 'Journal'" #aside>
      <h2>Journal</h2>
      <JournalEntries v-if="entries.length" :entries />
      <p v-else class="muted">Every roll and change will be written here.</p>
    </template>
  </ScreenLayout>
</template>
