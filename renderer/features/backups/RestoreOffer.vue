<script setup lang="ts">
import { plural } from '@shared/core/text'
import type { BackupInfo } from '@shared/host/types'
import { ref, shallowRef } from 'vue'
import { host } from '@/host'
import type { Loss } from '@/storage/loss'
import type { Dump } from '@/storage/tables'
import { contentsOf, timeOf } from './describe'
import { inWorker } from './in-worker'
import { replaceDatabase, restoreEverything, restoreWhatIsMissing } from './restore'
import { comparedWithBackups } from './start-backups'

/** With neither prop, the database is just empty. */
const props = defineProps<{ unopenable?: boolean; loss?: Loss }>()
const offer = shallowRef<{ info: BackupInfo; dump: Dump; passedOver: number } | null>()
const busy = ref(false)
const failure = ref('')

const makesUpForLoss = ({ reason, count }: BackupInfo) =>
  reason !== 'after-loss' && (props.loss?.kind !== 'rolled-back' || count > props.loss.count)

/** Whatever harmed the database may have harmed the newest backup too. */
async function findNewestReadable() {
  if (!props.unopenable) await comparedWithBackups()
  let passedOver = 0
  for (const info of (await host.backups.list().catch(() => [])).filter(makesUpForLoss)) {
    try {
      const backup = await inWorker('readBackupFile', info.name, await host.backups.read(info.name))
      // One that holds nothing but a bin is the user's own doing, not a loss.
      const worthOffering =
        props.unopenable || props.loss || backup.characters.length + backup.parties.length > 0
      return worthOffering ? { info, dump: backup as unknown as Dump, passedOver } : null
    } catch {
      passedOver++
    }
  }
  return null
}
void findNewestReadable().then((found) => (offer.value = found))

async function restore(dump: Dump) {
  if (busy.value) return
  busy.value = true
  const mend = props.loss?.kind === 'erased' ? restoreWhatIsMissing : restoreEverything
  await (props.unopenable ? replaceDatabase : mend)(dump).catch((error) => (failure.value = error.message))
  busy.value = false
}
</script>

<template>
  <section v-if="offer" class="stack" :class="{ 'card padded': !loss }" aria-label="Restore a backup">
    <h2 v-if="!loss">There is a backup</h2>
    <p>
      The backup of {{ timeOf(offer.info) }} holds {{ contentsOf(offer.dump) }}.
      <template v-if="loss?.kind === 'erased'"
        >Restoring it adds what is missing, and changes nothing else.</template
      >
      <template v-else-if="loss">Restoring it takes everything back to then, and can be undone.</template>
    </p>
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
      <slot />
    </div>
  </section>
  <div v-else-if="loss && offer === null" class="row">
    <p>No automatic backup can make up for it.</p>
    <button class="button primary" @click="host.chooseFiles()">Restore from a file…</button>
    <slot />
  </div>
</template>
