<script setup lang="ts">
import { defineAsyncComponent, provide, shallowRef } from 'vue'
import type { Explained } from '@shared/core/explained'
import { ADJUST } from '@/ui/adjusting'
import { provideCharacter } from '../sheet/context'
import { provideCasting } from '../spells/use-casting'
import AdjustDialog from './AdjustDialog.vue'
import CharacterSheet from './CharacterSheet.vue'
import ObjectionDialog from './ObjectionDialog.vue'

const props = defineProps<{ id: string }>()
const CreationGuide = defineAsyncComponent(() => import('../creation/CreationGuide.vue'))
const CastDialog = defineAsyncComponent(() => import('../spells/CastDialog.vue'))
const { character, objection } = provideCharacter(props.id)
const casting = provideCasting()

const adjusting = shallowRef<{ number: Explained; label: string } | null>(null)
provide(ADJUST, (number, label) => (adjusting.value = { number, label }))
</script>

<template>
  <CreationGuide v-if="character.draft" />
  <CharacterSheet v-else />
  <CastDialog v-if="casting" :asked="casting" @close="casting = null" />
  <ObjectionDialog v-if="objection" :objection @close="objection = null" />
  <AdjustDialog v-if="adjusting" v-bind="adjusting" @close="adjusting = null" />
</template>
