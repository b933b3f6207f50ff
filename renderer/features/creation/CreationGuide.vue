<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, nextTick, type Component } from 'vue'
import { finishCreation } from '@shared/character/creation'
import { unspent } from '@shared/character/sheet-changes'
import { listed, plural } from '@shared/core/text'
import { settingOf } from '@shared/games'
import { bondRows } from '@shared/model/bonds'
import { displayName, raceAndClass } from '@shared/model/describe'
import { choiceRows } from '@shared/model/feature-choices'
import { useRecords } from '@/storage/records'
import { put } from '@/storage/tables'
import { notify } from '@/ui/notices'
import CompanionList from '../companions/CompanionList.vue'
import { SCREENS } from '../games'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { moveToBin } from '../navigation/bin'
import { useCharacter } from '../sheet/context'
import FeatureChoices from '../sheet/FeatureChoices.vue'
import ProblemList from '../sheet/ProblemList.vue'
import SpellsTab from '../spells/SpellsTab.vue'
import ClassStep from './ClassStep.vue'
import GearStep from './GearStep.vue'
import PathStep from './PathStep.vue'
import RaceStep from './RaceStep.vue'
import ScoresStep from './ScoresStep.vue'

const records = useRecords()
const { character, sheet, content, run } = useCharacter()

const steps = computed((): Record<string, Component> => ({
  Scores: ScoresStep,
  Race: RaceStep,
  Class: ClassStep,
  ...(!!settingOf(character.value)?.paths.length && { Path: PathStep }),
  ...(choiceRows(sheet.value).length > 0 && { Choices: FeatureChoices }),
  ...SCREENS[character.value.system].trainingSteps(sheet.value),
  ...(sheet.value.spellcasting.length > 0 && { Spells: SpellsTab }),
  ...(bondRows(sheet.value, content.value).length > 0 && { Companion: CompanionList }),
  Gear: GearStep,
}))
const names = computed(() => Object.keys(steps.value))

/** The step is saved with the draft, so that it resumes there. Turning a page is nothing to undo. */
const step = computed({
  get: () => names.value.find((name) => name === character.value.draft) ?? 'Scores',
  set: (draft) => records.commitQuietly([put('characters', { ...character.value, draft })]),
})
const index = computed(() => names.value.indexOf(step.value))
const next = computed(() => names.value[index.value + 1])

async function turn(by: number) {
  step.value = names.value[index.value + by]!
  await nextTick()
  document.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus()
}

function finish() {
  const left = unspent(character.value, sheet.value).map(({ left, what }) => plural(left, what))
  run(finishCreation())
  if (left.length) notify(`Still to spend, on the sheet: ${listed(left)}.`)
}
</script>

<template>
  <ScreenLayout
    v-model:tab="step"
    :title="displayName(character)"
    :subtitle="`${raceAndClass(character)} · step ${index + 1} of ${names.length}. Skip any: all of it can be changed on the sheet.`"
    :tabs="names"
  >
    <template #actions>
      <button
        class="button quiet"
        aria-label="Delete"
        title="Delete"
        @click="moveToBin('characters', character.id)"
      >
        <Trash2 />
      </button>
      <button v-if="next" class="button" @click="finish">Finish</button>
    </template>
    <!-- Until the class is chosen, the problems would be those of the fighter that a draft starts as. -->
    <ProblemList v-if="index >= names.indexOf('Class')" />
    <component :is="steps[step]" />
    <div class="row steps">
      <button v-if="index > 0" class="button" @click="turn(-1)">Back</button>
      <button class="button primary" @click="next ? turn(1) : finish()">
        {{ next ? `Next: ${next}` : 'Finish' }}
      </button>
    </div>
  </ScreenLayout>
</template>

<style scoped>
.steps {
  position: sticky;
  bottom: -72px;
  justify-content: flex-end;
  margin-top: -10px;
  padding-block: 10px;
  background: var(--paper);
}
</style>
