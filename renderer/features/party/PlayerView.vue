<script setup lang="ts">
// Everything here is worked out from the players' copy, so it has no secret to let slip.
import { computed, onMounted, useTemplateRef } from 'vue'
import { characterForPlayers } from '@shared/files/copies'
import { displayName } from '@shared/model/describe'
import { entriesForPlayers } from '@shared/model/journal'
import { dayAndTime } from '@shared/model/party/clock'
import { progressOf } from '@shared/model/party/route'
import { surroundingsOf, whenAndWhere } from '@shared/model/party/surroundings'
import { partyForPlayers } from '@shared/party/for-players'
import { companyOf } from '@shared/party/roster/company'
import { gridOf } from '@shared/party/roster/grid'
import PageSection from '@/ui/PageSection.vue'
import EntryList from '../checks/EntryList.vue'
import { useParty } from './context'
import GapList from './GapList.vue'
import PartyFigures from './PartyFigures.vue'
import PartyHealth from './PartyHealth.vue'
import RosterGrid from './RosterGrid.vue'
import RoutePicture from './RoutePicture.vue'

defineEmits<{ close: [] }>()
const gm = useParty()

const company = computed(() =>
  companyOf(
    partyForPlayers(gm.party.value),
    gm.company.value.everyone.map(({ character }) => characterForPlayers(character)),
  ),
)
const grid = computed(() => gridOf(company.value))
const progress = computed(() => progressOf(company.value.party))
const entries = computed(() => entriesForPlayers(gm.entries.value).filter(({ inCard }) => !inCard))

const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
</script>

<template>
  <dialog ref="dialog" aria-label="Player view" data-covers-window @close="$emit('close')">
    <div class="party">
      <div class="row spread">
        <div>
          <h1 tabindex="-1" autofocus>{{ displayName(company.party) }}</h1>
          <p class="muted">{{ whenAndWhere(company.party) }}</p>
        </div>
        <button class="button" @click="dialog?.close()">Back to the GM’s view</button>
      </div>
      <RoutePicture v-if="progress" :progress :weather="surroundingsOf(company.party).weather" />
      <PartyFigures :company />
      <PageSection v-if="company.everyone.length" title="The party"
        ><PartyHealth :company readonly full
      /></PageSection>
      <p v-if="company.party.notes" class="prose">{{ company.party.notes }}</p>
      <PageSection v-if="grid.columns.length" title="Who is best at what">
        <GapList :gaps="grid.gaps" />
        <RosterGrid :grid readonly />
      </PageSection>
    </div>
    <PageSection class="journal" title="Journal" tabindex="0">
      <EntryList v-if="entries.length" :entries :when="({ clock }) => dayAndTime(clock ?? 0)" />
      <p v-else class="muted">Nothing has happened yet.</p>
    </PageSection>
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  width: 100vw;
  max-width: none;
  height: 100vh;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  background: var(--paper);
  color: var(--ink);
  font-size: 16px;
}
.party {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: max-content;
  align-content: start;
  gap: 20px;
  padding: 20px 32px;
  container: pane / inline-size;
  overflow-y: auto;
}
h1 {
  font-size: 40px;
}
.journal {
  flex: 0 0 clamp(300px, 30vw, 460px);
  padding: 28px 24px;
  border-left: 1px solid var(--rule);
  background: var(--card);
  overflow-y: auto;
  outline-offset: -2px;
}
@media (width < 900px) {
  dialog {
    display: block;
  }
}
</style>
