<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { put } from '@/storage/tables'
import type { Entry } from '@shared/model/journal'
import { useCheckPanel } from '../checks/panel'

const props = defineProps<{ entry: Entry }>()

const reveal = () => useRecords().commit('Reveal a roll', [put('journal', { ...props.entry, secret: false })])
const correct = ({ entry } = props) =>
  useCheckPanel().open({
    characterId: entry.characterId!,
    procedure: entry.check!.procedure,
    correcting: entry,
  })
</script>

<template>
  <!-- A party's roll had consequences there, so it is the party's to change. -->
  <template v-if="entry.check && !entry.partyId">
    <button v-if="entry.secret" class="button small" @click="reveal">Reveal</button>
    <button class="button small quiet" :aria-label="`Correct ${entry.title}`" @click="correct()">
      Correct
    </button>
  </template>
</template>
