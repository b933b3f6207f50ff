<script setup lang="ts">
import { setText } from '@shared/character/commands/identity'
import { capitalised } from '@shared/core/text'
import { PERSONAL_DETAILS } from '@shared/model/character-base'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from './context'

const { character, run } = useCharacter()
</script>

<template>
  <TextField
    v-for="detail in PERSONAL_DETAILS"
    :key="detail"
    :class="detail"
    :label="capitalised(detail)"
    :model-value="String(character[detail] ?? '')"
    @update:model-value="run(setText(detail, $event))"
  />
</template>

<style scoped>
.looks {
  grid-column: 1 / -1;
}
</style>
