<script setup lang="ts">
import { setText } from '@shared/character/commands/identity'
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from '../sheet/context'

const { character, run } = useCharacter()
</script>

<template>
  <PageSection title="Notes">
    <TextField
      label="Notes"
      hide-label
      multiline
      hint="Printed on the sheet."
      :model-value="character.notes"
      @update:model-value="run(setText('notes', $event))"
    />
  </PageSection>
  <PageSection title="For the GM alone">
    <TextField
      class="note secret"
      label="GM’s notes"
      multiline
      hint="Left out of copies for players, and of the PDF unless the GM asks."
      :model-value="character.gmNotes"
      @update:model-value="run(setText('gmNotes', $event))"
    />
  </PageSection>
</template>

<style scoped>
/* Each paragraph runs in the direction of its own script. */
:deep(textarea) {
  unicode-bidi: plaintext;
}
</style>
