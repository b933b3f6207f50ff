<script setup lang="ts">
import { applying, effectsInWords } from '@shared/checks/applying'
import { useCharacters } from '@/storage/characters'
import type { Entry } from '@shared/model/journal'
import { store, storedRecords } from './store'

const props = defineProps<{ entry: Entry }>()

async function apply() {
  const { id, effects = [] } = props.entry
  await useCharacters().load(effects.flatMap(({ on }) => on ?? []))
  const records = storedRecords()
  const entry = records.entry(id)
  if (entry && !entry.applied) store(() => applying(entry, records))
}
</script>

<template>
  <span v-if="entry.applied" class="tag" :title="effectsInWords(entry)">Applied to the sheet</span>
  <button v-else-if="entry.effects?.length" class="button small primary effect" @click="apply">
    {{ effectsInWords(entry) }}
  </button>
</template>

<style scoped>
.effect {
  white-space: normal;
}
</style>
