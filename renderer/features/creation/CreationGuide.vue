<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { put } from '@/storage/tables'
import { Trash2 } from '@lucide/vue'
import { finished } from '@shared/character/creation'
import { displayName, raceAndClass } from '@shared/model/describe'
import { computed, nextTick, type Component } from 'vue'
import ClassSkills from '../games/adnd2e/SkillsTab.vue'
import Weapons from '../games/adnd2e/WeaponProficiencies.vue'
import { useCharacter } from '../sheet/context'
import ProblemList from '../sheet/ProblemList.vue'
import D20Skills from '../games/d20/SkillsTab.vue'
import ProficienciesTab from '../games/adnd2e/proficiencies/ProficienciesTab.vue'
import { moveToBin } from '../navigation/bin'
import ScreenLayout from '../layout/ScreenLayout.vue'
import ClassStep from './ClassStep.vue'
import GearStep from './GearStep.vue'
import RaceStep from './RaceStep.vue'
import ScoresStep from './ScoresStep.vue'

const records = useRecords()
const { character, sheet, edit } = useCharacter()

const steps = computed((): Record<string, Component> => {
  const training =
    sheet.value.system === 'd20'
      ? { Skills: D20Skills }
      : {
          Proficiencies: ProficienciesTab,
          Weapons,
          ...(sheet.value.classSkills.some(({ points }) => points) && { Skills: ClassSkills }),
        }
  return { Scores: ScoresStep, Race: RaceStep, Class: ClassStep, ...training, Gear: GearStep } as Record<
    string,
    Component
  >
})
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

const finish = () => edit(`Finish ${displayName(character.value)}`, () => finished(character.value))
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
