<script setup lang="ts">
import { Copy, Moon, Trash2 } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, watch, type Component } from 'vue'
import { copyOf } from '@shared/character/blank'
import { rest } from '@shared/character/commands/time'
import { checksOpenTo } from '@shared/checks/choices'
import { displayName } from '@shared/model/describe'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import { SCREENS } from '../games'
import GearTab from '../gear/GearTab.vue'
import ScreenLayout from '../layout/ScreenLayout.vue'
import UnspentNote from '../levelling/UnspentNote.vue'
import { moveToBin } from '../navigation/bin'
import { useNavigation } from '../navigation/navigation'
import { askedRoll, offerRolls } from '../navigation/offered-rolls'
import OngoingMarks from '../play/OngoingMarks.vue'
import PlayTab from '../play/PlayTab.vue'
import { useCharacter } from '../sheet/context'
import ProblemList from '../sheet/ProblemList.vue'
import { offeredSpells } from '../spells/offered-spells'
import SpellsInPlay from '../spells/SpellsInPlay.vue'
import { useCasting } from '../spells/use-casting'
import LogTab from './LogTab.vue'
import NotesTab from './NotesTab.vue'
import { keyFigures, whoTheyAre } from './subtitle'

const DefinitionDifferences = defineAsyncComponent(() => import('../house-rules/DefinitionDifferences.vue'))
const SpellsTab = defineAsyncComponent(() => import('../spells/SpellsTab.vue'))
const LevelUpDialog = defineAsyncComponent(() => import('../levelling/LevelUpDialog.vue'))
const navigation = useNavigation()
const { character, sheet, rules, run, roll } = useCharacter()
const { id } = character.value

const screens = SCREENS[character.value.system]
const tabs = computed((): Record<string, Component> => ({
  ...screens.tabs(sheet.value),
  ...(sheet.value.spellcasting.length > 0 && { Spells: SpellsTab }),
  Gear: GearTab,
  Notes: NotesTab,
  Log: LogTab,
}))
const chosenTab = ref('Play')
const tab = computed({
  get: () => (chosenTab.value in tabs.value ? chosenTab.value : 'Play'),
  set: (name) => (chosenTab.value = name),
})

const casting = useCasting()
offerRolls(() => [
  ...checksOpenTo(character.value, rules.value).map((check) => ({
    ...check,
    run: () => roll(check.procedure, check.with),
  })),
  ...offeredSpells(casting.now.value, casting.start),
])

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

const subtitle = computed(() =>
  tab.value === 'Play'
    ? whoTheyAre(character.value, sheet.value, useCharacters().partyOf(id)?.name)
    : keyFigures(character.value, sheet.value),
)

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
    :portrait="character.portrait"
    :tabs="['Play', ...Object.keys(tabs)]"
    :former-tabs="{ Overview: 'Play', Combat: 'Play', ...screens.formerTabs }"
    wide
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

    <OngoingMarks v-if="tab !== 'Play'" />
    <ProblemList :hide-waived="tab === 'Play'" />
    <DefinitionDifferences v-if="character.definitions" />
    <UnspentNote v-if="justLevelled" @spend="tab = screens.tabFor[$event]!" />
    <PlayTab v-if="tab === 'Play'" :screens><SpellsInPlay /></PlayTab>
    <component :is="tabs[tab]" v-else />

    <LevelUpDialog v-if="levelling" @close="levelling = false" @levelled="justLevelled = true" />
  </ScreenLayout>
</template>

<style scoped>
.tools {
  gap: 0;
  margin-left: -8px;
}
</style>
