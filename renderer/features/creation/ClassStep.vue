<script setup lang="ts">
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { alignmentOf, ALIGNMENTS } from '@shared/model/alignments'
import { mayHaveExceptionalStrength } from '@shared/games/adnd2e/class-problems'
import { classChoices } from '@shared/character/creation'
import { hitDieAt, withHitDie } from '@shared/character/levelling'
import { nameFromId } from '@shared/core/text'
import { computed } from 'vue'
import { useCharacter } from '../sheet/context'
import DieField from '../checks/DieField.vue'
import ChoiceCards from './ChoiceCards.vue'

const { character, sheet, edit, pick } = useCharacter()

const dice = computed(() =>
  character.value.classes.flatMap((entry, index) => {
    const sides = hitDieAt(character.value, entry.id, 1)
    return sides ? { entry, index, sides } : []
  }),
)
/** Undefined where there is no percentile to roll. */
const percentile = computed(() => {
  const who = character.value
  if (
    who.system !== 'adnd2e' ||
    !mayHaveExceptionalStrength(who) ||
    ![who.abilities.muscle, who.abilities.stamina].includes(18)
  )
    return undefined
  return who.exceptionalStrength ?? null
})

const setAlignment = (id: string) =>
  pick(`Choose ${nameFromId(id).toLowerCase()}`, (draft) => void (draft.alignment = id))
const setHitDie = (index: number, face?: number | null) =>
  edit(
    'Set the first hit die',
    (draft) => void (draft.classes[index] = withHitDie(character.value.classes[index]!, 1, face ?? null)),
    { typing: true },
  )
const setPercentile = (face?: number | null) =>
  edit('Set exceptional Strength', (draft) => void (draft.exceptionalStrength = face ?? undefined), {
    typing: true,
  })
</script>

<template>
  <PageSection title="Class"><ChoiceCards :choices="classChoices(character)" /></PageSection>
  <PageSection title="At first level">
    <div class="card padded row first">
      <SelectField
        label="Alignment"
        placeholder="Choose…"
        :options="ALIGNMENTS.map(({ id, name }) => ({ value: id, label: name }))"
        :model-value="alignmentOf(character.alignment)?.id"
        @update:model-value="setAlignment"
      />
      <DieField
        v-for="{ entry, index, sides } in dice"
        :key="entry.id"
        :label="`${nameFromId(entry.id)} hit die`"
        :sides
        :model-value="entry.hitDice?.[0]"
        @update:model-value="setHitDie(index, $event)"
      />
      <DieField
        v-if="percentile !== undefined"
        label="Exceptional Strength"
        :sides="100"
        :model-value="percentile"
        @update:model-value="setPercentile"
      />
      <p>Hit points: <ExplainedNumber :number="sheet.hitPoints.max" label="Hit points" /></p>
    </div>
  </PageSection>
</template>

<style scoped>
.first {
  align-items: flex-end;
  gap: 12px 28px;
}
</style>
