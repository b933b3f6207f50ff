<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import { blankCharacter } from '@shared/character/blank'
import { SETTINGS } from '@shared/games'
import type { System } from '@shared/model/character'
import { ref } from 'vue'
import { useNavigation } from '../navigation/navigation'

const emit = defineEmits<{ close: [] }>()
const name = ref('')
const chosen = ref('adnd2e')

const RULES: { value: string; label: string; system: System; setting?: string }[] = [
  { value: 'adnd2e', label: 'AD&D 2nd edition', system: 'adnd2e' },
  { value: 'd20', label: 'd20', system: 'd20' },
  ...SETTINGS.map(({ id, name, system }) => ({ value: id, label: name, system, setting: id })),
]

function create({ guided }: { guided: boolean }) {
  const { system, setting } = RULES.find(({ value }) => value === chosen.value)!
  const character = {
    ...blankCharacter(system, name.value.trim(), setting),
    id: newId(),
    ...(guided && { draft: 'Scores' }),
  }
  useRecords().commit('New character', [put('characters', character)])
  emit('close')
  useNavigation().go({ kind: 'character', id: character.id })
  if (!guided) useNavigation().askedTab = 'Build'
}
</script>

<template>
  <ModalDialog title="New character" @close="$emit('close')" @submit="create({ guided: true })">
    <TextField v-model="name" label="Name" autofocus />
    <SegmentedField v-model="chosen" label="Rules" :options="RULES" />
    <p class="muted small">
      Copying a character from paper? Start with a blank sheet: whatever breaks a rule is flagged, and can be
      waived.
    </p>
    <template #actions>
      <button type="button" class="button" @click="create({ guided: false })">Blank sheet</button>
      <button class="button primary">Step by step</button>
    </template>
  </ModalDialog>
</template>
