<script setup lang="ts">
import { listingOf } from '@/storage/listing'
import { useRecords } from '@/storage/records'
import { dateAndTime } from '@/ui/dates'
import { vKeepFocus } from '@/ui/keep-focus'
import { computed, ref } from 'vue'
import { binnedName, deleteForGood, restoreFromBin } from '../navigation/bin'
import ScreenLayout from '../layout/ScreenLayout.vue'

const records = useRecords()
const ready = ref(false)
void records.loadAll('bin').then(() => (ready.value = true))

const rows = computed(() => records.loaded('bin').sort((a, b) => b.binnedAt - a.binnedAt))
</script>

<template>
  <ScreenLayout title="Bin" subtitle="What you delete stays here until you delete it for good.">
    <div v-if="ready" v-keep-focus class="card">
      <p v-if="!rows.length" class="empty">The bin is empty.</p>
      <table v-else class="grid">
        <thead>
          <tr>
            <th>Name</th>
            <th>What</th>
            <th class="wide-only">Deleted</th>
            <th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rows" :key="row.id">
            <th scope="row">{{ binnedName(row) }}</th>
            <td class="muted">{{ row.table === 'parties' ? 'Party' : listingOf(row.record).line }}</td>
            <td class="muted wide-only">{{ dateAndTime(row.realTime ?? row.binnedAt) }}</td>
            <td class="end">
              <button
                class="button small"
                :aria-label="`Restore ${binnedName(row)}`"
                @click="restoreFromBin(row)"
              >
                Restore
              </button>
              <button
                class="button small quiet danger"
                :aria-label="`Delete ${binnedName(row)} for good`"
                @click="deleteForGood(row)"
              >
                Delete for good
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </ScreenLayout>
</template>
