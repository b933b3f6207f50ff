<script setup lang="ts">
import TextField from '@/ui/TextField.vue'
import { useCharacter } from './context'
import PortraitField from './PortraitField.vue'

const { character, edit } = useCharacter()

const setText = (field: 'name' | 'player', value: string) =>
  edit(`Change the ${field}`, (draft) => void (draft[field] = value), { typing: true })

const setLanguages = (text: string) =>
  edit(
    'Change the languages',
    (draft) =>
      void (draft.languages = text
        .split(',')
        .map((each) => each.trim())
        .filter(Boolean)),
  )
</script>

<template>
  <div class="identity">
    <PortraitField />
    <div class="fields grow">
      <TextField label="Name" :model-value="character.name" @update:model-value="setText('name', $event)" />
      <TextField
        label="Player"
        :model-value="character.player"
        @update:model-value="setText('player', $event)"
      />
      <slot />
      <TextField
        label="Languages"
        placeholder="Common, Elvish"
        lazy
        :model-value="character.languages?.join(', ')"
        @update:model-value="setLanguages"
      />
    </div>
  </div>
</template>

<style scoped>
.identity {
  display: flex;
  align-items: flex-start;
  gap: 16px;
}
</style>
