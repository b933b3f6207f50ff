<script setup lang="ts">
import { listed } from '@shared/core/text'
import type { BackupFile } from '@shared/files/formats'
import { computed, ref, watchEffect } from 'vue'
import { inListOrder, listingMatcher, listingOf } from '@/storage/listing'
import { useRecords } from '@/storage/records'
import type { Dump } from '@/storage/tables'
import { vKeepFocus } from '@/ui/keep-focus'
import SearchField from '@/ui/SearchField.vue'
import { contentsOf } from './describe'
import { restoreEverything, restoreOne, restoreWhatIsMissing } from './restore'
import { compareTheRest, nameOf, stateOf } from './restore-preview'

const ROWS_SHOWN = 30
const NAMES_SHOWN = 5

const props = defineProps<{ backup: BackupFile; title: string }>()
const emit = defineEmits<{ restored: [] }>()
const records = useRecords()
const query = ref('')
const busy = ref(false)
const failure = ref('')
const done = ref('')

const dump = computed(() => props.backup as unknown as Dump)
const rows = computed(() =>
  dump.value.characters.map((record) => ({ ...listingOf(record), record })).sort(inListOrder),
)
const found = computed(() => rows.value.filter(listingMatcher(query.value)))
const shown = computed(() => found.value.slice(0, ROWS_SHOWN))
const compared = computed(() =>
  shown.value.map((row) => ({ ...row, state: stateOf(records.get('characters', row.id), row.record) })),
)
const madeSince = computed(() => {
  const held = new Set([...dump.value.characters, ...dump.value.parties].map(({ id }) => id))
  const names = [...records.parties, ...records.listings].filter(({ id }) => !held.has(id)).map(nameOf)
  const more = names.splice(NAMES_SHOWN).length
  return listed(more ? [...names, `${more} more`] : names)
})

const journalIsIn = ref(false)
void records.loadAll('journal').then(() => (journalIsIn.value = true))
const theRest = computed(() => {
  if (!journalIsIn.value) return []
  const now = {
    parties: records.parties,
    journal: records.loaded('journal'),
    settings: records.loaded('settings'),
  }
  return compareTheRest(now, dump.value)
})

void records.listAll()
watchEffect(() =>
  records.load(
    'characters',
    shown.value.map(({ id }) => id),
  ),
)

async function restore(work: () => Promise<void>) {
  if (busy.value) return
  busy.value = true
  failure.value = done.value = ''
  try {
    await work()
  } catch (error) {
    failure.value = (error as Error).message
  } finally {
    busy.value = false
  }
}

const restoreAndClose = (work: (backup: Dump) => Promise<void>) =>
  restore(() => work(dump.value).then(() => emit('restored')))

const restoreCharacter = (id: string, name: string) =>
  restore(() => restoreOne(dump.value, id, name).then(() => void (done.value = `Restored ${name}.`)))
</script>

<template>
  <div v-keep-focus class="stack" role="group" :aria-label="title" :aria-busy="busy">
    <div class="row spread">
      <!-- It takes the focus, or a second Enter on Preview would restore everything. -->
      <p class="grow" tabindex="-1" autofocus>It holds {{ contentsOf(dump) }}.</p>
      <button
        v-if="records.loss?.kind === 'erased'"
        type="button"
        class="button"
        @click="restoreAndClose(restoreWhatIsMissing)"
      >
        Restore what is missing
      </button>
      <button type="button" class="button primary" @click="restoreAndClose(restoreEverything)">
        {{ busy ? 'Restoring…' : 'Restore everything' }}
      </button>
    </div>
    <p v-if="failure" class="note bad" role="alert">{{ failure }}</p>
    <p class="muted small">
      <template v-if="madeSince">
        Restoring everything moves what it does not hold to the bin:
        {{ madeSince }}.
      </template>
      Undo reverses any restore, and a backup is made before it.
    </p>
    <p :class="done ? 'note' : 'visually-hidden'" role="status">{{ done }}</p>
    <div v-if="theRest.length" class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Parties, journals and rules</th>
            <th scope="col">Compared</th>
            <th scope="col">If you restore everything</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ name, state, effect }, index) in theRest" :key="index">
            <th scope="row" class="who">{{ name }}</th>
            <td class="nowrap">
              <span class="tag" :class="{ warn: state !== 'The same' }">{{ state }}</span>
            </td>
            <td class="muted">{{ effect }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <SearchField v-if="rows.length > 8" v-model="query" label="Search this backup" />
    <div v-if="rows.length" class="card">
      <table v-if="shown.length" class="grid">
        <thead>
          <tr>
            <th scope="col">Character</th>
            <th scope="col">Compared</th>
            <th scope="col"><span class="visually-hidden">Restore</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in compared" :key="row.id">
            <th scope="row" class="who">
              <b>{{ row.name }}</b> <span class="muted">{{ row.line }}</span>
            </th>
            <td class="nowrap">
              <span class="tag" :class="{ warn: row.state !== 'The same' }">{{ row.state }}</span>
            </td>
            <td class="end">
              <button
                v-if="row.state !== 'The same'"
                type="button"
                class="button small"
                :aria-label="`Restore ${row.name}`"
                @click="restoreCharacter(row.id, row.name)"
              >
                Restore
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="empty">No character in this backup matches.</p>
    </div>
    <p v-if="found.length > shown.length" class="muted small">
      Showing {{ shown.length }} of {{ found.length }}. Search to find the others.
    </p>
  </div>
</template>

<style scoped>
.who {
  overflow-wrap: anywhere;
}
.who b {
  margin-right: 4px;
  font-weight: 600;
}
</style>
