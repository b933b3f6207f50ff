<script setup lang="ts">
import { computed } from 'vue'
import { basisOf } from '@shared/games/adnd2e/basis'
import { dormantWarning, raceIn } from '@shared/games/adnd2e/classes'
import { dualClassTo, setClassXp, setFormer } from '@shared/games/adnd2e/commands'
import { xpOf } from '@shared/games/adnd2e/experience'
import { nameIn } from '@shared/model/definitions/content'
import { optionsIn } from '@shared/model/form'
import { MOST_XP } from '@shared/model/game'
import { vKeepFocus } from '@/ui/keep-focus'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import AwardForm from '../../sheet/AwardForm.vue'
import ClassLevels from '../../sheet/ClassLevels.vue'
import { useCharacter } from '../../sheet/context'
import HitDice from '../../sheet/HitDice.vue'

const { character, sheet, rules, content, run } = useCharacter<'adnd2e'>()
const nameOf = (id: string) => nameIn(content.value, 'class', id)

function progress(id: string): string | undefined {
  const { level = 0, next, ready } = sheet.value.experience.find((each) => each.class === id) ?? {}
  if (!next) return undefined
  return ready ? `Ready for level ${level + 1}` : `Level ${level + 1} at ${next.toLocaleString('en-GB')}`
}

const notHeld = computed(() =>
  optionsIn(content.value, 'class').filter(
    ({ value }) => !character.value.classes.some(({ id }) => id === value),
  ),
)
const mayDualClass = computed(() => raceIn(content.value, character.value.race)?.dualClass)
const warnings = computed(() => {
  const basis = basisOf(character.value, rules.value)
  return basis.classes.flatMap((held) => dormantWarning(basis, held) ?? [])
})
const mayBeDual = computed(() => {
  const { classes } = character.value
  return classes.some(({ former }) => former) || (mayDualClass.value && classes.length > 1)
})
</script>

<template>
  <PageSection v-keep-focus title="Classes and experience">
    <template #tools>
      <AwardForm />
    </template>
    <ClassLevels v-slot="{ entry }">
      <NumberField
        :model-value="xpOf(entry, content)"
        :label="`${nameOf(entry.id)} XP`"
        :max="MOST_XP"
        @update:model-value="run(setClassXp(entry.id, $event))"
      />
      <span class="muted small grow progress">{{ progress(entry.id) }}</span>
      <TickField
        v-if="mayBeDual"
        :model-value="entry.former"
        :label="`Former ${nameOf(entry.id).toLowerCase()}`"
        @update:model-value="run(setFormer(entry.id, $event))"
      />
    </ClassLevels>
    <div v-if="mayDualClass" class="row">
      <SelectField
        label="Dual-class to"
        placeholder="Dual-class to…"
        :options="notHeld"
        hide-label
        @update:model-value="run(dualClassTo($event))"
      />
    </div>
    <p v-if="character.classes.length > 1" class="muted small">
      {{
        mayBeDual
          ? 'For a dual class, tick the one that was left.'
          : 'Each award is shared among the classes.'
      }}
    </p>
    <p v-for="warning in warnings" :key="warning" class="note small">{{ warning }}</p>
    <HitDice />
  </PageSection>
</template>

<style scoped>
.progress {
  flex-basis: 100px;
  padding-bottom: 6px;
}
</style>
