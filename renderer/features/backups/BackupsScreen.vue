<script setup lang="ts">
import { Download, FolderOpen, Upload } from '@lucide/vue'
import type { BackupFile } from '@shared/files/formats'
import type { BackupInfo } from '@shared/host/types'
import { ref, shallowRef, watch } from 'vue'
import ScreenLayout from '@/features/layout/ScreenLayout.vue'
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { localDate } from '@/ui/dates'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify, notifyFailure } from '@/ui/notices'
import PageSection from '@/ui/PageSection.vue'
import BackupPreview from './BackupPreview.vue'
import { mayBeErased, noteDownload } from './browser-storage'
import { REASONS, sizeOf, timeOf } from './describe'
import { inWorker } from './in-worker'
import { backupFailure, backupsWritten, snapshot } from './start-backups'

const { backups } = host
const onDesktop = host.edition === 'desktop'
const records = useRecords()
const kept = shallowRef<BackupInfo[] | null>(null)
const previewed = shallowRef<{ title: string; backup: BackupFile } | null>(null)
const working = ref('')

watch(backupsWritten, async () => (kept.value = await backups.list()), { immediate: true })

async function work(doing: string, task: () => Promise<void>) {
  if (working.value) return
  working.value = doing
  await task().catch(notifyFailure)
  working.value = ''
}

const preview = (info: BackupInfo) =>
  work('Reading the backup…', async () => {
    const backup = await inWorker('readBackupFile', info.name, await backups.read(info.name))
    previewed.value = { title: `Backup of ${timeOf(info)}`, backup }
  })

const saveCopy = () =>
  work('Making the backup…', async () => {
    const whole = await records.flush()
    const { bytes, count } = await snapshot()
    if (!bytes) return notify('There is nothing to back up yet.')
    const saved = await host.saveFile(`Trailmark backup ${localDate(new Date())}.json.gz`, bytes)
    if (saved) noteDownload(count)
    if (saved && whole) notify(`Saved ${saved}.`)
    else if (saved) notify(`${saved} lacks the changes that could not be saved.`, { tone: 'bad' })
  })
</script>

<template>
  <ScreenLayout title="Backups" subtitle="Every character, party and journal, GM notes included">
    <PageSection title="A copy to keep">
      <p v-if="onDesktop" class="muted">A copy on another disk guards against losing this one.</p>
      <p v-else class="note warn">
        Clearing this site’s data erases your characters, and the automatic backups with them.
        <template v-if="mayBeErased"
          >This browser has not agreed to keep the data, and may erase it unasked.</template
        >
        Download a backup now and then.
      </p>
      <div class="row">
        <button class="button primary" @click="saveCopy">
          <Download />{{ onDesktop ? 'Save a backup…' : 'Download a backup' }}
        </button>
        <button class="button" @click="host.chooseFiles()"><Upload />Restore from a file…</button>
        <span class="muted" role="status">{{ working }}</span>
      </div>
    </PageSection>

    <PageSection v-if="kept" title="Automatic backups">
      <template v-if="backups.showFolder" #tools>
        <button class="button small" @click="backups.showFolder?.()"><FolderOpen />Show the folder</button>
      </template>
      <p class="muted">
        Made every five minutes while you make changes,
        {{ onDesktop ? 'on quitting' : 'on your next visit' }}, and before a restore.
      </p>
      <p v-if="backupFailure" class="note bad">{{ backupFailure }}</p>
      <div class="card">
        <table v-if="kept.length" class="grid">
          <thead>
            <tr>
              <th scope="col">Made</th>
              <th scope="col">Why</th>
              <th scope="col" class="end wide-only">Size</th>
              <th scope="col"><span class="visually-hidden">Preview</span></th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="info in kept" :key="info.name">
              <th scope="row">{{ timeOf(info) }}</th>
              <td>{{ REASONS[info.reason] }}</td>
              <td class="end muted wide-only">{{ sizeOf(info) }}</td>
              <td class="end">
                <button class="button small" :aria-label="`Preview ${timeOf(info)}`" @click="preview(info)">
                  Preview
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p v-else class="empty">None yet. The first is made half a minute after your first change.</p>
      </div>
    </PageSection>

    <ModalDialog v-if="previewed" :title="previewed.title" wide @close="previewed = null">
      <BackupPreview v-bind="previewed" @restored="previewed = null" />
    </ModalDialog>
  </ScreenLayout>
</template>
