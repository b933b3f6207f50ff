<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import { Copy, Trash2 } from '@lucide/vue'
import { displayName, raceAndClass } from '@shared/model/describe'
import { checksOpenTo } from '@shared/checks/choices'
import { numeral } from '@shared/core/text'
import { LIMITS } from '@shared/core/limits'
import { computed, defineAsyncComponent, ref } from 'vue'
import UnspentNote from '../levelling/UnspentNote.vue'
import { offerRolls } from '../navigation/offered-rolls'
import { moveToBin } from '../navigation/bin'
import { useNavigation } from '../navigation/navigation'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { useCharacter } from '../sheet/context'
import ProblemList from '../sheet/ProblemList.vue'
import RecentRolls from './RecentRolls.vue'
import { TAB_FOR_POOL, tabsOf } from './tabs'

const DefinitionDifferences = defineAsyncComponent(() => import('../house-rules/DefinitionDifferences.vue'))
const LevelUpDialog = defineAsyncComponent(() => import('../levelling/LevelUpDialog.vue'))
const navigation = useNavigation()
const { character, sheet, rules, edit, roll } = useCharacter()
const { id } = character.value

const tabs = computed(() => tabsOf(sheet.value))
const chosenTab = ref('Overview')
const tab = computed({
  get: () => (chosenTab.value in tabs.value ? chosenTab.value : 'Overview'),
  set: (name) => (chosenTab.value = name),
})

offerRolls(() =>
  checksOpenTo(character.value, sheet.value).map((check) => ({
    ...check,
    run: () => roll(check.procedure, check.with),
  })),
)

const levelling = ref(false)
const justLevelled = ref(false)

const subtitle = computed(() => {
  const { hitPoints, ac, movement } = sheet.value
  const own =
    sheet.value.system === 'adnd2e'
      ? [`THAC0 ${sheet.value.thac0.value}`, `Move ${movement.value}`]
      : [`Speed ${movement.value} ft`]
  return [
    raceAndClass(character.value),
    `HP ${numeral(hitPoints.current)}/${hitPoints.max.value}`,
    `AC ${numeral(ac.value)}`,
    ...own,
  ].join(' · ')
})

function duplicate() {
  const suffix = ' (copy)'
  const name = displayName(character.value).slice(0, LIMITS.nameLength - suffix.length) + suffix
  const copy = { ...character.value, id: newId(), name }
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
      <button class="button" @click="levelling = true">Level up</button>
      <button
        class="button primary"
        @click="navigation.show({ kind: 'export', subject: { kind: 'character', id } })"
      >
        Export
      </button>
    </template>

    <ProblemList />
    <DefinitionDifferences
      v-if="character.system === 'adnd2e' && character.definitions"
      :character
      :rules
      @change="(label, next) => edit(label, () => ({ ...next, id }))"
    />
    <UnspentNote v-if="justLevelled" @spend="tab = TAB_FOR_POOL[$event]" />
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
