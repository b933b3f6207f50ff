<script setup lang="ts">
import { computed } from 'vue'
import { useRecords } from '@/storage/records'
import ApplyButton from '../checks/ApplyButton.vue'
import EntryList from '../checks/EntryList.vue'
import { useNavigation } from '../navigation/navigation'
import { useCharacter } from '../sheet/context'

const SHOWN = 6

const [records, navigation] = [useRecords(), useNavigation()]
const { character } = useCharacter()
const entries = computed(() => records.entriesOf(character.value.id).slice(-SHOWN))
</script>

<template>
  <div class="row spread">
    <h2>Recent rolls</h2>
    <button class="button small" @click="navigation.show({ kind: 'palette' })">Find a check</button>
  </div>
  <EntryList v-if="entries.length" v-slot="{ entry }" :entries><ApplyButton :entry /></EntryList>
  <p v-else class="muted">
    Choose Roll beside any number. The check opens here, with its sum and its odds before you throw.
  </p>
</template>
