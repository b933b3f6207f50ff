<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import { blankCharacter } from '@shared/character/blank'
import type { System } from '@shared/model/character'
import { ref } from 'vue'
import { useNavigation } from '../navigation/navigation'

const emit = defineEmits<{ close: [] }>()
const name = ref('')
const system = ref<System>('adnd2e')

const SYSTEMS = [
  { value: 'adnd2e', label: 'AD&D 2nd edition' },
  { value: 'd20', label: 'd20 and MIDNIGHT' },
] as const

function create({ guided }: { guided: boolean }) {
  const character = {
    ...blankCharacter(system.value, name.value.trim()),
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
    <SegmentedField v-model="system" label="Rules" :options="SYSTEMS" />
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
