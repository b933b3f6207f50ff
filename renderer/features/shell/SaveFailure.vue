<script setup lang="ts">
import { useRecords } from '@/storage/records'

const records = useRecords()
</script>

<template>
  <div class="note bad row" role="alert">
    <p class="grow">
      <strong>Your last changes are not saved.</strong> {{ records.saveFailure }} The changes stay in this
      window, and Export includes them.
    </p>
    <button class="button small" :disabled="records.saving" @click="records.flush()">Try again</button>
  </div>
</template>

<style scoped>
.note {
  border-radius: 0;
}
</style>
