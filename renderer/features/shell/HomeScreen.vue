<script setup lang="ts">
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import PageSection from '@/ui/PageSection.vue'
import type { System } from '@shared/model/character'
import type { Setting } from '@shared/model/setting'
import { computed, defineAsyncComponent, onMounted, shallowRef } from 'vue'
import { useNavigation } from '../navigation/navigation'
import { recentIds } from '../navigation/recent'
import ScreenLayout from '../layout/ScreenLayout.vue'

const RestoreOffer = defineAsyncComponent(() => import('../backups/RestoreOffer.vue'))
const records = useRecords()
const { go, show } = useNavigation()
const empty = computed(() => !records.listings.length && !records.parties.length)

const addCharacter = async () => (await import('../character/add-sample')).addSampleCharacter()
const addParty = async (system: System, setting?: string) =>
  (await import('../party/add-sample')).addSampleParty(system, setting)

const STARTS = [
  {
    name: 'Build a character',
    text: 'AD&D 2nd edition or d20, step by step.',
    run: () => show({ kind: 'new-character' }),
  },
  {
    name: 'Start a party',
    text: 'A roster, a journey and a journal, for the GM.',
    run: () => show({ kind: 'new-party' }),
  },
  {
    name: 'Open files',
    text: 'Trailmark’s JSON or PDF, a spreadsheet, PCGen or Roll20.',
    run: () => show({ kind: 'import', files: [] }),
  },
]
const SAMPLES = [
  { name: 'Sample character', text: 'A 2e ranger with slots to spend.', run: addCharacter },
  {
    name: 'Sample 2e party',
    text: 'Five companions and a mule, on a raiders’ trail.',
    run: () => addParty('adnd2e'),
  },
]

// The settings come with the rules, which the first screen does not wait for.
const settings = shallowRef<Setting[]>([])
onMounted(() =>
  requestIdleCallback(async () => (settings.value = (await import('@shared/games')).SETTINGS), {
    timeout: 500,
  }),
)
const samples = computed(() => [
  ...SAMPLES,
  ...settings.value.map(({ id, name, system, aboutSample }) => ({
    name: `Sample ${name} party`,
    text: aboutSample,
    run: () => addParty(system, id),
  })),
])

const recent = computed(() =>
  recentIds().flatMap((id) => {
    const party = records.get('parties', id)
    if (party) return { name: String(party.name), text: 'Party', run: () => go({ kind: 'party', id }) }
    const listing = records.listings.find((each) => each.id === id)
    return listing ? { name: listing.name, text: listing.line, run: () => go({ kind: 'character', id }) } : []
  }),
)
const sections = computed(() =>
  Object.entries({ 'Carry on': recent.value, Begin: STARTS, 'Look around': samples.value }).filter(
    ([, choices]) => choices.length,
  ),
)
</script>

<template>
  <ScreenLayout
    title="Trailmark"
    subtitle="Characters and journeys for wilderness play. Every number explains itself."
  >
    <RestoreOffer v-if="empty && !records.loss" />
    <p v-if="host.edition === 'browser'" class="note">
      This is the browser edition. It keeps its characters in this browser, separate from the desktop app’s.
      Download a backup now and then, from Backups.
    </p>
    <PageSection v-for="[title, choices] in sections" :key="title" :title>
      <div class="choices">
        <button v-for="({ name, text, run }, index) in choices" :key="index" class="card padded" @click="run">
          <span class="figure">{{ name }}</span>
          <span class="muted">{{ text }}</span>
        </button>
      </div>
    </PageSection>
    <p class="muted">
      Every edit is saved at once and can be undone. Nothing leaves this computer unless you export it.
    </p>
  </ScreenLayout>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px;
}
@container pane (width < 560px) {
  .choices {
    grid-template-columns: minmax(0, 1fr);
  }
}
button {
  display: flex;
  flex-direction: column;
  gap: 4px;
  overflow-wrap: anywhere;
}
button:hover {
  border-color: var(--green);
}
</style>
