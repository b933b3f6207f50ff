<script setup lang="ts">
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from '../sheet/context'

const { character, edit } = useCharacter()

const write = (field: 'notes' | 'gmNotes', label: string, text: string) =>
  edit(label, (draft) => void (draft[field] = text), { typing: true })
</script>

<template>
  <PageSection title="Notes">
    <TextField
      label="Notes"
      hide-label
      multiline
      hint="Printed on the sheet."
      :model-value="character.notes"
      @update:model-value="write('notes', 'Edit the notes', $event)"
    />
  </PageSection>
  <PageSection title="For the GM alone">
    <TextField
      class="note secret"
      label="GM’s notes"
      multiline
      hint="Left out of copies for players, and of the PDF unless the GM asks."
      :model-value="character.gmNotes"
      @update:model-value="write('gmNotes', 'Edit the GM’s notes', $event)"
    />
  </PageSection>
</template>
