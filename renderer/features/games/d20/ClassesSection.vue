<script setup lang="ts">
import AwardForm from '@/features/sheet/AwardForm.vue'
import ClassLevels from '@/features/sheet/ClassLevels.vue'
import { useCharacter } from '@/features/sheet/context'
import HitDice from '@/features/sheet/HitDice.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import { MOST_XP } from '@shared/games/adnd2e/experience'
import { capitalised, listed } from '@shared/core/text'
import { classById, CLASSES, DOMAIN_SKILLS, levelIn, xpForLevel } from '@shared/games/d20/classes'
import { computed } from 'vue'

const { character, sheet, edit } = useCharacter<'d20'>()

const CLASS_IDS = CLASSES.map(({ id }) => id)
const DOMAIN_HINT = `${listed([...DOMAIN_SKILLS.keys()].map(capitalised))} add class skills.`

const xp = computed(() => character.value.xp ?? xpForLevel(sheet.value.level))
const xpHint = computed(() => {
  const { nextLevelXp, level } = sheet.value
  const toGo = nextLevelXp - xp.value
  return toGo > 0
    ? `${toGo.toLocaleString('en-GB')} more for level ${level + 1}.`
    : `Enough for level ${level + 1}: level up.`
})

function setDomains(text: string) {
  const domains = text
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean)
  edit('Change domains', (draft) => void (draft.domains = domains))
}

const award = (points: number) => ({ xp: Math.min(MOST_XP, xp.value + points) })
const isReady = () => xp.value >= sheet.value.nextLevelXp

/** The very first die is never rolled. */
function dieOf(id: string, index: number) {
  const known = classById(id)
  return known ? { sides: known.hitDie, from: index === 0 ? 2 : 1, through: Infinity } : null
}
</script>

<template>
  <PageSection v-keep-focus title="Classes and experience">
    <template #tools><AwardForm :award :is-ready /></template>
    <ClassLevels :classes="CLASS_IDS" />
    <p v-if="character.classes.length > 1" class="muted small">
      The first class is the one taken at first level.
    </p>
    <div class="fields">
      <NumberField
        label="Experience points"
        :hint="xpHint"
        :max="MOST_XP"
        :model-value="xp"
        @update:model-value="
          (points) => edit('Change experience', (draft) => void (draft.xp = points), { typing: true })
        "
      />
      <TextField
        v-if="levelIn(character, 'cleric') > 0"
        label="Domains"
        class="domains"
        placeholder="Travel, Healing"
        lazy
        :hint="DOMAIN_HINT"
        :model-value="character.domains?.join(', ')"
        @update:model-value="setDomains"
      />
    </div>
    <HitDice :die-of />
  </PageSection>
</template>

<style scoped>
.domains {
  grid-column: 2 / -1;
}
</style>
