<script setup lang="ts">
import { useRecords } from '@/storage/records'
import PageSection from '@/ui/PageSection.vue'
import SearchField from '@/ui/SearchField.vue'
import { folded, matcher } from '@shared/core/text'
import { computed, ref } from 'vue'
import EntryList from '../checks/EntryList.vue'
import { useCharacter } from '../sheet/context'
import LogActions from './LogActions.vue'

const records = useRecords()
const { character } = useCharacter()
const query = ref('')

const entries = computed(() => {
  const [all, matches] = [records.entriesOf(character.value.id), matcher(query.value)]
  return query.value ? all.filter(({ title, text }) => matches(folded(`${title} ${text}`))) : all
})
</script>

<template>
  <PageSection title="Log">
    <template #tools><SearchField v-model="query" label="Search the log" /></template>
    <EntryList v-if="entries.length" v-slot="{ entry }" :entries><LogActions :entry /></EntryList>
    <p v-else class="card empty">
      {{ query ? 'No roll matches.' : 'Every roll is kept here, with its numbers as they were.' }}
    </p>
  </PageSection>
</template>
