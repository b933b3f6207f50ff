<script setup lang="ts">
import { procedureById } from '@shared/checks/procedures'
import { withFields } from '@shared/core/plain-data'
import type { Entry } from '@shared/model/journal'
import ApplyButton from '../checks/ApplyButton.vue'
import { useCheckPanel } from '../checks/panel'
import { store } from '../checks/store'

const props = defineProps<{ entry: Entry }>()

const reveal = () =>
  store(() => ({
    label: 'Reveal a roll',
    entries: [withFields(props.entry, { secret: false, unseen: undefined })],
  }))
const correct = ({ entry } = props) =>
  useCheckPanel().open({
    characterId: entry.characterId!,
    procedure: entry.check!.procedure,
    correcting: entry,
  })
</script>

<template>
  <ApplyButton :entry />
  <!-- A party's roll had consequences there, so it is the party's to change. -->
  <template v-if="entry.check && !entry.partyId">
    <button v-if="entry.secret" class="button small" @click="reveal">Reveal</button>
    <button
      v-if="procedureById(entry.check.procedure)"
      class="button small quiet"
      :aria-label="`Correct ${entry.title}`"
      @click="correct()"
    >
      Correct
    </button>
  </template>
</template>
