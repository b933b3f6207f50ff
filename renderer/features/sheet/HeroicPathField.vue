<script setup lang="ts">
import { computed } from 'vue'
import { setHeroicPath } from '@shared/character/commands/identity'
import { settingOf } from '@shared/games'
import SelectField from '@/ui/SelectField.vue'
import { including } from '../forms/options'
import { useCharacter } from './context'

const { character, run } = useCharacter()

const paths = computed(() => settingOf(character.value)?.paths ?? [])
const options = computed(() =>
  including(
    [{ value: '', label: 'Not chosen' }, ...paths.value.map(({ id, name }) => ({ value: id, label: name }))],
    character.value.heroicPath ?? '',
  ),
)
</script>

<template>
  <SelectField
    v-if="paths.length"
    :model-value="character.heroicPath ?? ''"
    label="Heroic path"
    :options
    @update:model-value="run(setHeroicPath($event))"
  />
</template>
