<script setup lang="ts">
import { settingOf } from '@shared/games'
import { useCharacter } from './context'

const { character } = useCharacter()
</script>

<template>
  <p v-if="settingOf(character)" class="note small">{{ settingOf(character)!.caution }}</p>
</template>
