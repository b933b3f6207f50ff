<script setup lang="ts">
import { forgetLoss, type Loss } from '@/storage/loss'
import { useRecords } from '@/storage/records'
import RestoreOffer from './RestoreOffer.vue'

defineProps<{ loss: Loss }>()
const records = useRecords()
</script>

<template>
  <section class="note bad stack" aria-label="Lost work">
    <p v-if="loss.kind === 'erased'" role="alert">
      <strong>Trailmark’s database was damaged or erased.</strong> What was open has been saved again, and new
      changes are saved. The rest is missing until you restore a backup.
    </p>
    <p v-else role="alert">
      <strong>Your latest work is missing.</strong> The database has gone back to an earlier state, and a
      backup is ahead of it.
    </p>
    <RestoreOffer :key="loss.kind" :loss>
      <button class="button" @click="records.commit('Carry on without the backup', [forgetLoss()])">
        Carry on without it
      </button>
    </RestoreOffer>
  </section>
</template>

<style scoped>
section {
  flex: none;
  border-radius: 0;
}
</style>
