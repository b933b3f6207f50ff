<script setup lang="ts">
import { Copy, Moon, Trash2 } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, watch, type Component } from 'vue'
import { copyOf } from '@shared/character/blank'
import { rest } from '@shared/character/commands/time'
import { checksOpenTo } from '@shared/checks/choices'
import { numeral } from '@shared/core/text'
import { displayName, raceAndClass } from '@shared/model/describe'
import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import { SCREENS } from '../games'
import GearTab from '../gear/GearTab.vue'
import ScreenLayout from '../layout/ScreenLayout.vue'
import UnspentNote from '../levelling/UnspentNote.vue'
import { moveToBin } from '../navigation/bin'
import { useNavigation } from '../navigation/navigation'
import { askedRoll, offerRolls } from '../navigation/offered-rolls'
import OngoingBar from '../play/OngoingBar.vue'
import { useCharacter } from '../sheet/context'
import ProblemList from '../sheet/ProblemList.vue'
import LogTab from './LogTab.vue'
import NotesTab from './NotesTab.vue'
import RecentRolls from './RecentRolls.vue'

const DefinitionDifferences = defineAsyncComponent(() => import('../house-rules/DefinitionDifferences.vue'))
const LevelUpDialog = defineAsyncComponent(() => import('../levelling/LevelUpDialog.vue'))
const navigation = useNavigation()
const { character, sheet, rules, run, roll } = useCharacter()
const { id } = character.value

const screens = SCREENS[character.value.system]
const tabs = computed((): Record<string, Component> => ({
  ...screens.tabs(sheet.value),
  Gear: GearTab,
  Notes: NotesTab,
  Log: LogTab,
}))
const chosenTab = ref('Overview')
const tab = computed({
  get: () => (chosenTab.value in tabs.value ? chosenTab.value : 'Overview'),
  set: (name) => (chosenTab.value = name),
})

offerRolls(() =>
  checksOpenTo(character.value, rules.value).map((check) => ({
    ...check,
    run: () => roll(check.procedure, check.with),
  })),
)

watch(
  askedRoll,
  (asked) => {
    if (asked?.characterId !== id) return
    askedRoll.value = null
    roll(asked.procedure, asked.with)
  },
  { immediate: true },
)

const levelling = ref(false)
const justLevelled = ref(false)

const subtitle = computed(() => {
  const { hitPoints, ac } = sheet.value
  return [
    raceAndClass(character.value),
    `HP ${numeral(hitPoints.current)}/${hitPoints.max.value}`,
    `AC ${numeral(ac.value)}`,
    ...screens.headline(sheet.value),
  ].join(' · ')
})

function duplicate() {
  const copy = copyOf(character.value, newId())
  useRecords().commit(`Duplicate ${displayName(character.value)}`, [put('characters', copy)])
  navigation.go({ kind: 'character', id: copy.id })
}
</script>

<template>
  <ScreenLayout
    v-model:tab="tab"
    :title="displayName(character)"
    :subtitle
    :tabs="Object.keys(tabs)"
    aside-label="Recent rolls"
  >
    <template #actions>
      <span class="row tools">
        <button class="button quiet" aria-label="Duplicate" title="Duplicate" @click="duplicate">
          <Copy />
        </button>
        <button class="button quiet" aria-label="Delete" title="Delete" @click="moveToBin('characters', id)">
          <Trash2 />
        </button>
      </span>
      <button class="button" @click="run(rest())"><Moon /> Rest</button>
      <button class="button" @click="levelling = true">Level up</button>
      <button
        class="button primary"
        @click="navigation.show({ kind: 'export', subject: { kind: 'character', id } })"
      >
        Export
      </button>
    </template>

    <OngoingBar />
    <ProblemList />
    <DefinitionDifferences v-if="character.definitions" />
    <UnspentNote v-if="justLevelled" @spend="tab = screens.tabFor[$event]!" />
    <component :is="tabs[tab]" />

    <LevelUpDialog v-if="levelling" @close="levelling = false" @levelled="justLevelled = true" />
    <template #aside><RecentRolls /></template>
  </ScreenLayout>
</template>

<style scoped>
.tools {
  gap: 0;
  margin-left: -8px;
}
</style>
