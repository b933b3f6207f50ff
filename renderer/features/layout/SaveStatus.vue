<script setup lang="ts">
// It changes twice with every edit, so it is drawn apart from the screen around it.
import { Check, Pencil } from '@lucide/vue'
import { useRecords } from '@/storage/records'
import { isEditing } from '@/ui/drafts'

const records = useRecords()
</script>

<template>
  <span v-if="records.saveFailure" class="tag bad">Not saved</span>
  <span v-else-if="isEditing" class="muted saved" data-testid="save-status"><Pencil />Editing</span>
  <span v-else class="muted saved" data-testid="save-status"
    ><Check />{{ records.saving ? 'Saving' : 'Saved' }}</span
  >
</template>

<style scoped>
.saved {
  display: inline-flex;
  align-items: center;
  gap: 3px;
  width: 66px;
  font-size: 13.5px;
}
</style>
