<script setup lang="ts">
import { capitalised, listed, signed } from '@shared/core/text'
import { CLASSES, DOMAIN_SKILLS, levelIn, xpForLevel } from '@shared/d20/classes'
import { raceOf, RACES } from '@shared/d20/races'
import { computed } from 'vue'
import ClassLevels from '@/features/character/ClassLevels.vue'
import { useCharacter } from '@/features/character/context'
import HitPointsCard from '@/features/character/HitPointsCard.vue'
import IdentityFields from '@/features/character/IdentityFields.vue'
import PerkList from '@/features/character/PerkList.vue'
import RaceAndAlignment from '@/features/character/RaceAndAlignment.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import StatCard from '@/ui/StatCard.vue'
import TextField from '@/ui/TextField.vue'
import AbilityCards from './AbilityCards.vue'

const { character, sheet, edit } = useCharacter<'d20'>()

const CLASS_IDS = CLASSES.map(({ id }) => id)
const DOMAIN_HINT = `${listed([...DOMAIN_SKILLS.keys()].map(capitalised))} add class skills.`

const survival = computed(() => sheet.value.skills.find(({ id }) => id === 'survival')!.bonus!)

const scoresHint = computed(() => {
  const parts = Object.entries(raceOf(character.value).adjustments).map(
    ([ability, amount]) => `${capitalised(ability)} ${signed(amount)}`,
  )
  return parts.length ? `Type final scores, with the race’s ${listed(parts)}.` : ''
})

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
</script>

<template>
  <PageSection title="At a glance">
    <div class="cards">
      <StatCard label="Armour Class"><ExplainedNumber :number="sheet.ac" label="Armour Class" /></StatCard>
      <StatCard label="Initiative"
        ><ExplainedNumber :number="sheet.initiative" label="Initiative" with-sign
      /></StatCard>
      <StatCard label="Base attack"
        ><ExplainedNumber :number="sheet.baseAttack" label="Base attack" with-sign
      /></StatCard>
      <StatCard label="Speed"
        ><ExplainedNumber :number="sheet.movement" label="Speed" suffix=" ft"
      /></StatCard>
      <StatCard label="Survival"><ExplainedNumber :number="survival" label="Survival" with-sign /></StatCard>
    </div>
    <HitPointsCard />
  </PageSection>

  <PageSection title="Abilities">
    <template v-if="scoresHint" #tools
      ><span class="muted small">{{ scoresHint }}</span></template
    >
    <AbilityCards />
  </PageSection>

  <PageSection title="Identity">
    <IdentityFields>
      <RaceAndAlignment :races="RACES" />
    </IdentityFields>
  </PageSection>

  <PageSection v-keep-focus title="Classes and experience">
    <template v-if="character.classes.length > 1" #tools>
      <span class="muted small">The first class is the one taken at first level.</span>
    </template>
    <ClassLevels :classes="CLASS_IDS" />
    <div class="fields">
      <NumberField
        label="Experience points"
        :hint="xpHint"
        :max="100_000_000"
        :model-value="xp"
        @update:model-value="
          (points) => edit('Change experience', (draft) => void (draft.xp = points), { typing: true })
        "
      />
      <TextField
        v-if="levelIn(character, 'cleric') > 0"
        label="Domains"
        placeholder="Travel, Healing"
        lazy
        :hint="DOMAIN_HINT"
        :model-value="character.domains?.join(', ')"
        @update:model-value="setDomains"
      />
    </div>
  </PageSection>

  <PageSection title="Without a roll"><PerkList /></PageSection>
</template>
