<script setup lang="ts">
import { ADJUST } from '@/ui/adjusting'
import { defineAsyncComponent, provide, shallowRef } from 'vue'
import AdjustDialog from './AdjustDialog.vue'
import CharacterSheet from './CharacterSheet.vue'
import { provideCharacter } from '../sheet/context'
import ObjectionDialog from './ObjectionDialog.vue'

const props = defineProps<{ id: string }>()
const CreationGuide = defineAsyncComponent(() => import('../creation/CreationGuide.vue'))
const { character, objection } = provideCharacter(props.id)

const adjusting = shallowRef<{ numberKey: string; label: string } | null>(null)
provide(ADJUST, (numberKey, label) => (adjusting.value = { numberKey, label }))
</script>

<template>
  <CreationGuide v-if="character.draft" />
  <CharacterSheet v-else />
  <ObjectionDialog v-if="objection" :objection @close="objection = null" />
  <AdjustDialog v-if="adjusting" v-bind="adjusting" @close="adjusting = null" />
</template>
