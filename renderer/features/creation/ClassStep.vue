<script setup lang="ts">
import { computed } from 'vue'
import { setHitDie } from '@shared/character/commands/classes'
import { setAlignment } from '@shared/character/commands/identity'
import { classChoices } from '@shared/character/creation'
import { alignmentOf, ALIGNMENTS } from '@shared/model/alignments'
import { nameIn } from '@shared/model/definitions/content'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import DieField from '../checks/DieField.vue'
import { SCREENS } from '../games'
import { useCharacter } from '../sheet/context'
import ChoiceCards from './ChoiceCards.vue'

const { character, sheet, rules, content, game, run } = useCharacter()

const choices = computed(() =>
  classChoices(character.value, rules.value).sort(
    (a, b) => Math.sign(a.closedBy.length) - Math.sign(b.closedBy.length),
  ),
)
const dice = computed(() =>
  character.value.classes.flatMap((entry, index) => {
    const sides = game.levelling.hitDieAt(character.value, content.value, entry.id, 1)
    return sides ? { entry, index, sides } : []
  }),
)
const { firstLevel } = SCREENS[character.value.system]
</script>

<template>
  <PageSection title="Class" class="classes"><ChoiceCards :choices /></PageSection>
  <PageSection title="At first level" class="pinned">
    <div class="card padded row first">
      <SelectField
        label="Alignment"
        placeholder="Choose…"
        :options="ALIGNMENTS.map(({ id, name }) => ({ value: id, label: name }))"
        :model-value="alignmentOf(character.alignment)?.id"
        @update:model-value="run(setAlignment($event))"
      />
      <DieField
        v-for="{ entry, index, sides } in dice"
        :key="entry.id"
        :label="`${nameIn(content, 'class', entry.id)} hit die`"
        :sides
        :model-value="entry.hitDice?.[0]"
        @update:model-value="run(setHitDie(index, 1, $event ?? null))"
      />
      <component :is="firstLevel" v-if="firstLevel" />
      <p class="total">Hit points: <ExplainedNumber :number="sheet.hitPoints.max" label="Hit points" /></p>
    </div>
  </PageSection>
</template>

<style scoped>
.first {
  align-items: flex-start;
  gap: 12px 28px;
}
.total {
  margin-top: 24px;
}
/* It stays above Next, or a long list of classes would let it be passed unseen. */
@media (min-width: 1000px) and (min-height: 640px) {
  .pinned {
    position: sticky;
    bottom: -20px;
    padding-top: 6px;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
  .classes :deep(button) {
    scroll-margin-bottom: 280px;
  }
}
</style>
