<script setup lang="ts">
// All that is used at the table, on one screen. The game gives the figures, and the slot holds the spells.
import { computed, provide } from 'vue'
import { sum } from '@shared/core/explained'
import { sheetOf, type Sheet } from '@shared/games'
import type { Character } from '@shared/model/character'
import { isDown } from '@shared/model/downed'
import { withOngoing } from '@shared/model/ongoing'
import { steady } from '@/ui/steady'
import CompanionInPlay from '../companions/CompanionInPlay.vue'
import { useCharacter } from '../sheet/context'
import type { GameScreens } from '../sheet/game-screens'
import { numbersOn } from '../sheet/play-figures'
import { checkOfFeature, dcOfFeature, isActive } from './feature-figures'
import FeaturesInPlay from './FeaturesInPlay.vue'
import OngoingBar from './OngoingBar.vue'
import PlayAbilities from './PlayAbilities.vue'
import PlayBlock from './PlayBlock.vue'
import PlayCards from './PlayCards.vue'
import PlayRows from './PlayRows.vue'
import { USUAL } from '../sheet/usual'

const props = defineProps<{ screens: GameScreens }>()
const { character, sheet, rules } = useCharacter()

const figures = steady(() => props.screens.play(sheet.value))
const sections = computed(() =>
  figures.value.sections.filter(({ rows, also, checks }) => rows.length || also?.length || checks?.length),
)

/** About as many lines as the three columns hold at ease in a window 900 pixels high. */
const LINES_AT_EASE = 38

const crowded = computed(() => {
  const { features, companions, spellcasting } = sheet.value
  const spells = spellcasting.flatMap(({ style, levels }) =>
    levels.flatMap(({ spells }) => spells.filter(({ prepared }) => prepared || style === 'known')),
  )
  const rows = sum(sections.value.map(({ rows, short }) => rows.length / (short ? 2 : 1)))
  return rows + 1.4 * features.filter(isActive).length + 4 * companions.length + spells.length > LINES_AT_EASE
})

function valuesOn(plain: Sheet) {
  const numbers = [
    { label: 'Maximum hit points', number: plain.hitPoints.max },
    ...numbersOn(props.screens.play(plain)),
    ...plain.features.flatMap((row) => [checkOfFeature(row) ?? [], dcOfFeature(row) ?? []].flat()),
  ]
  return new Map(numbers.map(({ label, number }) => [label, number.value]))
}

/** Steady, so that a wound does not work its sheet out again. Null while nothing changes a number. */
const untouched = steady(() => {
  const { abilityDamage, hitPoints, usesSpent, ...rest } = character.value
  const { ongoing, spellcasting } = sheet.value
  const isHarmed = abilityDamage || isDown(sheet.value) || spellcasting.some(({ energy }) => energy?.damage)
  if (!ongoing.length && !isHarmed) return null
  return withOngoing({ ...rest, hitPoints: { max: hitPoints?.max } } as Character, [])
})

provide(
  USUAL,
  computed(() => (untouched.value ? valuesOn(sheetOf(untouched.value, rules.value)) : new Map())),
)
</script>

<template>
  <div class="stack play" data-fills-screen>
    <PlayCards :figures />
    <OngoingBar />
    <div class="columns" :class="{ crowded }">
      <PlayAbilities :tiles="figures.abilities" />
      <PlayRows v-for="section in sections" :key="section.title" :section :crowded />
      <FeaturesInPlay />
      <PlayBlock
        v-if="sheet.companions.length"
        :title="sheet.companions.length > 1 ? 'Companions' : 'Companion'"
      >
        <CompanionInPlay v-for="row in sheet.companions" :key="row.uid" :row />
      </PlayBlock>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.play {
  gap: 8px;
}
/* The browser shares the cards out, so the columns end level whatever the character has. */
.columns {
  columns: 3 255px;
  column-gap: 16px;
}
.columns > :deep(*) {
  margin-bottom: 10px;
}
.columns > :deep(.spells) {
  display: block;
}
.columns > :deep(.spells > *) {
  margin-bottom: 6px;
}
.columns > :deep(.spells > :first-child) {
  margin-bottom: 4px;
  break-after: avoid;
}
.columns :deep(h2) {
  font-size: 19px;
}
</style>
