<script setup lang="ts">
import { setLanguages, setText } from '@shared/character/commands/identity'
import TextField from '@/ui/TextField.vue'
import { wordsIn } from '../forms/options'
import { useCharacter } from './context'
import PersonalDetails from './PersonalDetails.vue'
import PortraitField from './PortraitField.vue'

const { character, sheet, run } = useCharacter()
</script>

<template>
  <div class="identity">
    <PortraitField />
    <div class="fields grow">
      <TextField
        label="Name"
        :model-value="character.name"
        @update:model-value="run(setText('name', $event))"
      />
      <TextField
        label="Player"
        :model-value="character.player"
        @update:model-value="run(setText('player', $event))"
      />
      <slot />
      <TextField
        v-if="!sheet.languages"
        label="Languages"
        placeholder="Common, Elvish"
        lazy
        :model-value="character.languages?.join(', ')"
        @update:model-value="run(setLanguages(wordsIn($event)))"
      />
      <PersonalDetails />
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
