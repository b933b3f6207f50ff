<script setup lang="ts">
import { computed } from 'vue'
import { freeAdjustments, placeAdjustment, raceChoices, subraceChoices } from '@shared/character/creation'
import { capitalised, signed } from '@shared/core/text'
import { PARENT_ABILITIES } from '@shared/model/abilities'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import StatCard from '@/ui/StatCard.vue'
import { useCharacter } from '../sheet/context'
import PersonalDetails from '../sheet/PersonalDetails.vue'
import SettingCaution from '../sheet/SettingCaution.vue'
import ChoiceCards from './ChoiceCards.vue'

const { character, sheet, rules, run } = useCharacter()
const subraces = computed(() => subraceChoices(character.value, rules.value))
</script>

<template>
  <SettingCaution />
  <PageSection title="Race"><ChoiceCards :choices="raceChoices(character, rules)" /></PageSection>
  <PageSection v-if="subraces.length" title="Subrace"><ChoiceCards :choices="subraces" /></PageSection>
  <PageSection title="Scores with the race’s adjustments">
    <div v-if="freeAdjustments(character).length" class="row">
      <SelectField
        v-for="({ by, ability }, place) in freeAdjustments(character)"
        :key="place"
        :label="`${signed(by)} to`"
        placeholder="Choose…"
        :options="PARENT_ABILITIES.map((value) => ({ value, label: capitalised(value) }))"
        :model-value="ability ?? undefined"
        @update:model-value="run(placeAdjustment(place, $event))"
      />
    </div>
    <div class="cards">
      <StatCard v-for="ability in PARENT_ABILITIES" :key="ability" :label="capitalised(ability)">{{
        sheet.abilities[ability]
      }}</StatCard>
    </div>
  </PageSection>
  <PageSection title="Age, looks and deity">
    <template #tools><span class="muted small">Optional. They change no number.</span></template>
    <div class="fields"><PersonalDetails /></div>
  </PageSection>
</template>
