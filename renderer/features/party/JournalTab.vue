<script setup lang="ts">
import PageSection from '@/ui/PageSection.vue'
import SearchField from '@/ui/SearchField.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { folded, matcher, plural } from '@shared/core/text'
import type { Entry } from '@shared/model/journal'
import { gmNote } from '@shared/party/event'
import { dayAndTime } from '@shared/model/party/clock'
import { computed, ref, watch } from 'vue'
import { useParty } from './context'
import JournalEntries from './JournalEntries.vue'
import { optionsOf } from './options'

const { party, entries, apply } = useParty()

const KINDS = {
  all: (entry: Entry) => !entry.inCard,
  rolls: (entry: Entry) => entry.check || entry.inCard,
  secrets: (entry: Entry) => entry.secret,
}
const kind = ref<keyof typeof KINDS>('all')
const query = ref('')

const searchTexts = new WeakMap<Entry, string>()
function searchText(entry: Entry): string {
  if (!searchTexts.has(entry))
    searchTexts.set(
      entry,
      folded([dayAndTime(entry.clock ?? 0), entry.title, entry.text, entry.gmText].join(' ')),
    )
  return searchTexts.get(entry)!
}

const found = computed(() => {
  // A search reaches the rolls that a day's card stands for.
  const ofKind =
    kind.value === 'all' && query.value.trim() ? entries.value : entries.value.filter(KINDS[kind.value])
  const matches = matcher(query.value)
  return query.value.trim() ? ofKind.filter((entry) => matches(searchText(entry))) : ofKind
})

// A half-written note outlives a change of tab, and closing the window.
const draftKey = `journal-draft ${party.value.id}`
const draft = JSON.parse(localStorage.getItem(draftKey) ?? '{}') as { note?: string; hidden?: boolean }
const note = ref(draft.note ?? '')
const hidden = ref(draft.hidden ?? false)
watch([note, hidden], () =>
  note.value
    ? localStorage.setItem(draftKey, JSON.stringify({ note: note.value, hidden: hidden.value }))
    : localStorage.removeItem(draftKey),
)

function addNote() {
  const text = note.value.trim()
  const notes = [hidden.value ? gmNote(text) : { title: 'Note', text }]
  if (!text || apply({ party: party.value, notes })) note.value = ''
}
</script>

<template>
  <form class="card padded stack" aria-label="Write in the journal" data-kept @submit.prevent="addNote">
    <TextField v-model="note" label="Write a note" multiline @keydown.ctrl.enter="addNote" />
    <div class="row spread">
      <TickField v-model="hidden" label="Hide it from players" />
      <button class="button">Add the note</button>
    </div>
  </form>
  <PageSection title="Journal">
    <template #tools>
      <SegmentedField
        v-model="kind"
        label="Show"
        hide-label
        :options="optionsOf(['all', 'rolls', 'secrets'])"
      />
      <!-- Folding every entry ahead keeps the first keystroke as quick as the rest. -->
      <SearchField v-model="query" label="Search the journal" @focus="entries.forEach(searchText)" />
    </template>
    <p class="muted small" role="status">{{ plural(found.length, 'entry', 'entries') }}</p>
    <JournalEntries v-if="found.length" :entries="found" />
    <p v-else class="card empty">
      {{ entries.length ? 'Nothing in the journal matches.' : 'Every roll and change will be written here.' }}
    </p>
  </PageSection>
</template>

<style scoped>
form :deep(textarea) {
  min-height: 2lh;
}
</style>
