<script setup lang="ts">
import { plural } from '@shared/core/text'
import type { BackupInfo } from '@shared/host/types'
import { ref, shallowRef } from 'vue'
import { host } from '@/host'
import type { Dump } from '@/storage/tables'
import { contentsOf, timeOf } from './describe'
import { inWorker } from './in-worker'
import { replaceDatabase, restoreEverything } from './restore'

const props = defineProps<{ unopenable?: boolean }>()
const offer = shallowRef<{ info: BackupInfo; dump: Dump; passedOver: number } | null>(null)
const busy = ref(false)
const failure = ref('')

/** Whatever harmed the database may have harmed the newest backup too. */
async function findNewestReadable() {
  let passedOver = 0
  for (const info of (await host.backups?.list()) ?? []) {
    try {
      const backup = await inWorker('readBackupFile', info.name, await host.backups!.read(info.name))
      // One that holds nothing but a bin is the user's own doing, not a loss.
      const worthOffering = props.unopenable || backup.characters.length + backup.parties.length > 0
      if (worthOffering) offer.value = { info, dump: backup as unknown as Dump, passedOver }
      return
    } catch {
      passedOver++
    }
  }
}
void findNewestReadable()

async function restore(dump: Dump) {
  if (busy.value) return
  busy.value = true
  await (props.unopenable ? replaceDatabase : restoreEverything)(dump).catch(
    (error) => (failure.value = error.message),
  )
  busy.value = false
}
</script>

<template>
  <section v-if="offer" class="card padded stack" aria-label="Restore a backup">
    <h2>There is a backup</h2>
    <p>The backup of {{ timeOf(offer.info) }} holds {{ contentsOf(offer.dump) }}.</p>
    <p v-if="offer.passedOver" class="note warn">
      This is the newest that can be read. {{ plural(offer.passedOver, 'later backup') }} could not be.
    </p>
    <p v-if="unopenable" class="muted">
      It will replace the database that cannot be opened, for good. If the disk was full, make room and start
      Trailmark again first.
    </p>
    <p v-if="failure" class="note bad" role="alert">{{ failure }}</p>
    <div class="row">
      <button class="button primary" @click="restore(offer.dump)">
        {{ busy ? 'Restoring…' : 'Restore this backup' }}
      </button>
    </div>
  </section>
</template>
