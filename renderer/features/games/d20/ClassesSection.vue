<script setup lang="ts">
import { computed } from 'vue'
import { xpForLevel } from '@shared/games/d20/classes'
import { setXp } from '@shared/games/d20/commands'
import { MOST_XP } from '@shared/model/game'
import { vKeepFocus } from '@/ui/keep-focus'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import AwardForm from '../../sheet/AwardForm.vue'
import ClassLevels from '../../sheet/ClassLevels.vue'
import { useCharacter } from '../../sheet/context'
import HitDice from '../../sheet/HitDice.vue'
import AbilityRaises from './AbilityRaises.vue'

const { character, sheet, run } = useCharacter<'d20'>()

const xp = computed(() => character.value.xp ?? xpForLevel(sheet.value.level))
const xpHint = computed(() => {
  const { nextLevelXp, level } = sheet.value
  const toGo = nextLevelXp - xp.value
  return toGo > 0
    ? `${toGo.toLocaleString('en-GB')} more for level ${level + 1}.`
    : `Enough for level ${level + 1}: level up.`
})
</script>

<template>
  <PageSection v-keep-focus title="Classes and experience">
    <template #tools><AwardForm /></template>
    <div class="card padded parts">
      <div class="stack">
        <ClassLevels />
        <p v-if="character.classes.length > 1" class="muted small">
          The first class is the one taken at first level.
        </p>
      </div>
      <NumberField
        label="Experience points"
        :hint="xpHint"
        :max="MOST_XP"
        :model-value="xp"
        @update:model-value="run(setXp($event))"
      />
      <AbilityRaises class="raises" />
    </div>
    <HitDice />
  </PageSection>
</template>

<style scoped>
.parts {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 14px 40px;
}
.raises {
  flex: 1 1 320px;
}
</style>
