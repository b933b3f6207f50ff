<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { ref } from 'vue'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { useCharacters } from '@/storage/characters'
import CharacterEditor from './CharacterEditor.vue'
import DamagedCharacter from './DamagedCharacter.vue'

const props = defineProps<{ id: string }>()
const characters = useCharacters()
const loaded = ref(false)
void characters.load([props.id]).then(() => (loaded.value = true))
void useRecords().loadEntries('characterId', props.id)
</script>

<template>
  <CharacterEditor v-if="characters.get(id)" :id />
  <DamagedCharacter v-else-if="characters.faultOf(id)" :id />
  <ScreenLayout
    v-else-if="loaded"
    title="This character is gone"
    subtitle="Undo or Redo may bring it back. If it was deleted, it is in the bin."
  />
</template>
