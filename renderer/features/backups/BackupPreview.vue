<script setup lang="ts">
import { matcher, plural } from '@shared/core/text'
import type { BackupFile } from '@shared/files/formats'
import { computed, ref, watchEffect } from 'vue'
import { inListOrder, listingOf } from '@/storage/listing'
import { useRecords } from '@/storage/records'
import type { Dump } from '@/storage/tables'
import SearchField from '@/ui/SearchField.vue'
import { contentsOf } from './describe'
import { restoreEverything, restoreOne } from './restore'
import { isSame } from './restore-changes'

const ROWS_SHOWN = 30

const props = defineProps<{ backup: BackupFile; title: string }>()
const emit = defineEmits<{ restored: [] }>()
const records = useRecords()
const query = ref('')
const busy = ref(false)
const failure = ref('')

const dump = computed(() => props.backup as unknown as Dump)
const rows = computed(() =>
  dump.value.characters.map((record) => ({ ...listingOf(record), record })).sort(inListOrder),
)
const found = computed(() => {
  const matches = matcher(query.value)
  return rows.value.filter(({ search }) => matches(search))
})
const shown = computed(() => found.value.slice(0, ROWS_SHOWN))
const madeSince = computed(() => {
  const held = new Set([...dump.value.characters, ...dump.value.parties].map(({ id }) => id))
  return [...records.listings, ...records.parties].filter(({ id }) => !held.has(id)).length
})

void records.listAll()
watchEffect(() =>
  records.load(
    'characters',
    shown.value.map(({ id }) => id),
  ),
)

function stateOf({ id, record }: (typeof rows.value)[number]) {
  const now = records.get('characters', id)
  if (!now) return 'Missing now'
  return isSame(now, record) ? 'Same as now' : 'Changed since'
}

async function restore(work: () => Promise<void>) {
  if (busy.value) return
  busy.value = true
  failure.value = ''
  try {
    await work()
    emit('restored')
  } catch (error) {
    failure.value = (error as Error).message
  } finally {
    busy.value = false
  }
}
</script>

<template>
  <div class="stack" role="group" :aria-label="title" :aria-busy="busy">
    <div class="row spread">
      <p>It holds {{ contentsOf(dump) }}.</p>
      <button type="button" class="button primary" @click="restore(() => restoreEverything(dump))">
        {{ busy ? 'Restoring…' : 'Restore everything' }}
      </button>
    </div>
    <p v-if="failure" class="note bad" role="alert">{{ failure }}</p>
    <p class="muted small">
      <template v-if="madeSince">
        Restoring everything moves what it does not hold to the bin:
        {{ plural(madeSince, 'character or party', 'characters or parties') }}.
      </template>
      Undo reverses any restore.
    </p>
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
          <tr v-for="row in shown" :key="row.id">
            <th scope="row" class="who">
              <b>{{ row.name }}</b> <span class="muted">{{ row.line }}</span>
            </th>
            <td class="nowrap">
              <span class="tag" :class="{ warn: stateOf(row) !== 'Same as now' }">{{ stateOf(row) }}</span>
            </td>
            <td class="end">
              <button
                v-if="stateOf(row) !== 'Same as now'"
                type="button"
                class="button small"
                :aria-label="`Restore ${row.name}`"
                @click="restore(() => restoreOne(dump, row.id, row.name))"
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
