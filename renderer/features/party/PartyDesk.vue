<script setup lang="ts">
import { Check, Dices, Download, Share2 } from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, nextTick, ref, useTemplateRef } from 'vue'
import { displayName } from '@shared/model/describe'
import type { HouseRules } from '@shared/model/house-rules'
import { whenAndWhere } from '@shared/model/party/surroundings'
import { noted } from '@shared/party/event'
import { notice } from '@/ui/notices'
import { useCheckPanel } from '../checks/panel'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { useNavigation } from '../navigation/navigation'
import { offerRolls } from '../navigation/offered-rolls'
import { provideParty } from './context'
import { provideDay } from './day/use-day'
import EncountersTab from './encounters/EncountersTab.vue'
import JournalEntries from './JournalEntries.vue'
import JournalTab from './JournalTab.vue'
import JourneyTab from './JourneyTab.vue'
import PacksTab from './packs/PacksTab.vue'
import PlayerView from './PlayerView.vue'
import { useRolling } from './rolling'
import RosterTab from './RosterTab.vue'
import TrailsTab from './TrailsTab.vue'

const props = defineProps<{ id: string }>()
const HouseRulesEditor = lazy(() => import('../house-rules/HouseRulesEditor.vue'))
const [navigation, panel] = [useNavigation(), useCheckPanel()]
const open = provideParty(props.id)
const { party, company, entries, apply } = open
const day = provideDay(open)
offerRolls(useRolling(open).listRolls)

const TABS = ['Journey', 'Roster', 'Packs and purse', 'Trails', 'Encounters', 'Journal', 'House rules']
// A table that keeps only sheets never has to meet the journey.
const tab = ref(party.value.encounters?.fight ? 'Encounters' : party.value.route ? 'Journey' : 'Roster')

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

function acceptDay() {
  const wasFighting = party.value.encounters?.fight
  if (day.accept() && party.value.encounters?.fight && !wasFighting) tab.value = 'Encounters'
}

/** The day is accepted only where it can be seen. */
const awaitsAccepting = computed(() => day.isRolled.value && tab.value === 'Journey')

function rollDay() {
  if (awaitsAccepting.value) return acceptDay()
  tab.value = 'Journey'
  void day.roll()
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
    :wide="tab === 'Journey'"
    aside-label="Latest in the journal"
  >
    <template #actions>
      <button ref="playersButton" class="button" @click="showPlayers">Player view</button>
      <button
        class="button brief"
        title="Hand out sheets"
        @click="navigation.show({ kind: 'hand-out', partyId: id })"
      >
        <Share2 /><span>Hand out sheets</span>
      </button>
      <button
        class="button brief"
        title="Export"
        @click="navigation.show({ kind: 'export', subject: { kind: 'party', id } })"
      >
        <Download /><span>Export</span>
      </button>
      <button class="button primary" @click="rollDay">
        <component :is="awaitsAccepting ? Check : Dices" />{{
          awaitsAccepting ? 'Accept the day' : 'Roll the day'
        }}
      </button>
    </template>

    <RosterTab v-if="tab === 'Roster'" />
    <JourneyTab v-else-if="tab === 'Journey'" @accept="acceptDay" />
    <PacksTab v-else-if="tab === 'Packs and purse'" />
    <EncountersTab v-else-if="tab === 'Encounters'" />
    <TrailsTab v-else-if="tab === 'Trails'" />
    <JournalTab v-else-if="tab === 'Journal'" />
    <HouseRulesEditor
      v-else
      :rules="company.rules"
      :name="displayName(party)"
      :system="company.system"
      @change="changeRules"
    />

    <template v-if="tab !== 'Journal' && tab !== 'Journey'" #aside>
      <h2>Journal</h2>
      <JournalEntries v-if="entries.length" :entries brief />
      <p v-else class="muted">Every roll and change will be written here.</p>
    </template>
  </ScreenLayout>
</template>

<style scoped>
.screen :deep(main > header) {
  container: header / inline-size;
}
.brief > .lucide {
  display: none;
}
/* Where the header would wrap, the two buttons that are least used shrink to their icons. */
@container header (width < 960px) {
  .brief {
    padding-inline: 9px;
  }
  .brief > .lucide {
    display: block;
  }
  .brief > span {
    display: none;
  }
  .screen :deep(main > header > h1) {
    font-size: 26px;
  }
}
</style>
