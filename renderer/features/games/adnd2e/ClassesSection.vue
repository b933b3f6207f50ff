<script setup lang="ts">
import AwardForm from '@/features/sheet/AwardForm.vue'
import ClassLevels from '@/features/sheet/ClassLevels.vue'
import { useCharacter } from '@/features/sheet/context'
import HitDice from '@/features/sheet/HitDice.vue'
import NumberField from '@/ui/NumberField.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { classById, CLASSES, levelIn } from '@shared/games/adnd2e/classes'
import { MOST_XP, withXpAward, xpOf } from '@shared/games/adnd2e/experience'
import { HIT_DICE } from '@shared/games/adnd2e/hit-points'
import { nameFromId } from '@shared/core/text'
import { computed } from 'vue'

const { character, sheet, edit, pick } = useCharacter<'adnd2e'>()
const classIds = CLASSES.map(({ id }) => id)

function progress(id: string): string | undefined {
  const { level = 0, next, ready } = sheet.value.experience.find((each) => each.class === id) ?? {}
  if (!next) return undefined
  return ready ? `Ready for level ${level + 1}` : `Level ${level + 1} at ${next.toLocaleString('en-GB')}`
}

const setXp = (index: number, xp: number) =>
  edit(`Change ${character.value.classes[index]!.id} XP`, (draft) => void (draft.classes[index]!.xp = xp), {
    typing: true,
  })

const setFormer = (index: number, former: boolean) =>
  edit('Change dual class', (draft) => void (draft.classes[index]!.former = former || undefined))

const notHeld = computed(() =>
  classIds
    .filter((id) => !levelIn(character.value, id))
    .map((value) => ({ value, label: nameFromId(value) })),
)

const dualClass = (id: string) =>
  pick(`Dual-class to ${id}`, (draft) => {
    for (const held of draft.classes) held.former = true
    draft.classes.push({ id, level: 1 })
  })

const award = (points: number) => ({ classes: withXpAward(character.value, points).classes })
const isReady = () => sheet.value.experience.some(({ ready }) => ready)

function dieOf(id: string) {
  const known = classById(id)
  return known ? { ...HIT_DICE[known.group], from: 1 } : null
}

const mayBeDual = computed(() => {
  const { race, classes } = character.value
  return classes.some(({ former }) => former) || (race === 'human' && classes.length > 1)
})
</script>

<template>
  <PageSection v-keep-focus title="Classes and experience">
    <template #tools>
      <AwardForm :award :is-ready />
    </template>
    <ClassLevels v-slot="{ entry, index }" :classes="classIds">
      <NumberField
        :model-value="xpOf(entry)"
        :label="`${nameFromId(entry.id)} XP`"
        :max="MOST_XP"
        @update:model-value="setXp(index, $event)"
      />
      <span class="muted small grow progress">{{ progress(entry.id) }}</span>
      <TickField
        v-if="mayBeDual"
        :model-value="entry.former"
        :label="`Former ${entry.id}`"
        @update:model-value="setFormer(index, $event)"
      />
    </ClassLevels>
    <div v-if="character.race === 'human'" class="row">
      <SelectField
        label="Dual-class to"
        placeholder="Dual-class to…"
        :options="notHeld"
        hide-label
        @update:model-value="dualClass"
      />
    </div>
    <p v-if="character.classes.length > 1" class="muted small">
      {{
        mayBeDual
          ? 'For a dual class, tick the one that was left.'
          : 'Each award is shared among the classes.'
      }}
    </p>
    <HitDice :die-of />
  </PageSection>
</template>

<style scoped>
.progress {
  flex-basis: 100px;
  padding-bottom: 6px;
}
</style>
