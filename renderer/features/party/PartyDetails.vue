<script setup lang="ts">
import { computed } from 'vue'
import { withFields } from '@shared/core/plain-data'
import { SETTINGS } from '@shared/games'
import { SYSTEM_NAMES } from '@shared/model/describe'
import type { Party } from '@shared/model/party/party'
import type { Setting } from '@shared/model/setting'
import { gmNote, type Note } from '@shared/party/event'
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { moveToBin } from '../navigation/bin'
import { useParty } from './context'

const { id, party, company, apply } = useParty()

const edit = (label: string, change: Partial<Party>, note: Note) =>
  apply({ party: withFields(party.value, change), notes: [note] }, label)

const rename = (name: string) =>
  edit('Rename the party', { name }, { title: 'The party is renamed', text: name })
const settings = computed(() => SETTINGS.filter(({ system }) => system === company.value.system))
const setSetting = ({ id, name }: Setting, on: boolean) =>
  edit(
    'Change the setting',
    { setting: on ? id : undefined },
    { title: `${name}’s rules are ${on ? 'on' : 'off'}`, text: '' },
  )
const setNotes = (notes: string) =>
  edit('Edit the notes', { notes }, { title: 'The party’s notes are edited', text: '' })
const setGmNotes = (gmNotes: string) =>
  edit('Edit the GM’s notes', { gmNotes }, gmNote('The GM’s notes are edited.'))
</script>

<template>
  <PageSection title="About the party">
    <template #tools>
      <span class="tag">{{ SYSTEM_NAMES[company.system] }}</span>
    </template>
    <TextField label="Party name" :model-value="party.name" @update:model-value="rename" />
    <TickField
      v-for="setting in settings"
      :key="setting.id"
      :label="`Set in ${setting.name}`"
      :hint="setting.adds"
      :model-value="party.setting === setting.id"
      @update:model-value="setSetting(setting, $event)"
    />
    <TextField
      label="Notes"
      hint="Players see these."
      multiline
      :model-value="party.notes"
      @update:model-value="setNotes"
    />
    <TextField
      label="GM’s notes"
      hint="Never in the player view, or in a copy for players."
      multiline
      :model-value="party.gmNotes"
      @update:model-value="setGmNotes"
    />
    <div class="row">
      <button class="button danger" @click="moveToBin('parties', id)">Delete the party</button>
      <span class="muted small">It goes to the bin. Its characters stay.</span>
    </div>
  </PageSection>
</template>
