<script setup lang="ts">
import { landed } from '@/landed'
import { useRecords } from '@/storage/records'
import { newId, put, type StoredCharacter } from '@/storage/tables'
import { ADJUST } from '@/ui/adjusting'
import { Copy, Trash2 } from '@lucide/vue'
import { displayName, raceAndClass } from '@shared/character/describe'
import { numeral } from '@shared/core/text'
import { LIMITS } from '@shared/limits'
import { computed, provide, ref, shallowRef } from 'vue'
import { moveToBin } from '../shell/bin'
import { useNavigation } from '../shell/navigation'
import ScreenLayout from '../shell/ScreenLayout.vue'
import AdjustDialog from './AdjustDialog.vue'
import { provideCharacter } from './context'
import ObjectionDialog from './ObjectionDialog.vue'
import ProblemList from './ProblemList.vue'
import RecentRolls from './RecentRolls.vue'
import { tabsOf } from './tabs'

const props = defineProps<{ id: string }>()
const DefinitionDifferences = landed('house-rules/DefinitionDifferences')
const navigation = useNavigation()
const { character, sheet, rules, edit, objection, object } = provideCharacter(props.id)

const tabs = computed(() => tabsOf(character.value))
const chosenTab = ref('Overview')
const tab = computed({
  get: () => (chosenTab.value in tabs.value ? chosenTab.value : 'Overview'),
  set: (name) => (chosenTab.value = name),
})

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

const adjusting = shallowRef<{ numberKey: string; label: string } | null>(null)
provide(ADJUST, (numberKey, label) => (adjusting.value = { numberKey, label }))

function duplicate() {
  const name = `${displayName(character.value).slice(0, LIMITS.nameLength - 7)} (copy)`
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
      <button
        class="button primary"
        @click="navigation.show({ kind: 'export', subject: { kind: 'character', id } })"
      >
        Export
      </button>
    </template>

    <ProblemList @waive="(problem) => object('Waive a rule', [problem])" />
    <DefinitionDifferences
      v-if="character.system === 'adnd2e' && character.definitions"
      :character
      :rules
      @change="(label: string, next: StoredCharacter) => edit(label, () => next)"
    />
    <component :is="tabs[tab]" />

    <ObjectionDialog v-if="objection" :objection @close="objection = null" />
    <AdjustDialog v-if="adjusting" v-bind="adjusting" @close="adjusting = null" />
    <template #aside><RecentRolls /></template>
  </ScreenLayout>
</template>

<style scoped>
.tools {
  gap: 0;
  margin-left: -8px;
}
</style>
