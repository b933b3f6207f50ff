<script setup lang="ts">
import { computed } from 'vue'
import { basisOf } from '@shared/games/adnd2e/basis'
import { hasEighteen, mayHaveExceptionalStrength } from '@shared/games/adnd2e/class-problems'
import { setExceptionalStrength } from '@shared/games/adnd2e/commands'
import DieField from '../../checks/DieField.vue'
import { useCharacter } from '../../sheet/context'

const { character, rules, run } = useCharacter<'adnd2e'>()
const basis = computed(() => basisOf(character.value, rules.value))
</script>

<template>
  <DieField
    v-if="mayHaveExceptionalStrength(basis) && hasEighteen(basis)"
    label="Exceptional Strength"
    :sides="100"
    :model-value="character.exceptionalStrength"
    @update:model-value="run(setExceptionalStrength($event ?? undefined))"
  />
</template>
