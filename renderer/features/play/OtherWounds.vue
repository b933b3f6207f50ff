<script setup lang="ts">
import { setAbilityDamage, setHitPoints } from '@shared/character/commands/health'
import { capitalised } from '@shared/core/text'
import { PARENT_ABILITIES } from '@shared/model/abilities'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from '../sheet/context'

const { character, run } = useCharacter()

const FIGURES = [
  { figure: 'temporary', label: 'Temporary hit points', hint: 'They are lost first.' },
  { figure: 'nonlethal', label: 'Nonlethal damage' },
  { figure: 'max', label: 'Maximum hit points from paper', hint: 'In place of the hit dice.' },
] as const
</script>

<template>
  <div class="stack wounds">
    <div class="fields">
      <NumberField
        v-for="each in FIGURES"
        :key="each.figure"
        :label="each.label"
        :hint="'hint' in each ? each.hint : undefined"
        optional
        lazy
        :max="10_000"
        :model-value="character.hitPoints?.[each.figure]"
        @update:model-value="run(setHitPoints(each.figure, $event))"
        @clear="run(setHitPoints(each.figure, undefined))"
      />
    </div>
    <fieldset>
      <legend class="muted small">Ability damage. A rest brings back 1 point of each.</legend>
      <div class="row">
        <NumberField
          v-for="ability in PARENT_ABILITIES"
          :key="ability"
          :label="`${capitalised(ability)} lost`"
          optional
          :max="100"
          :model-value="character.abilityDamage?.[ability]"
          @update:model-value="run(setAbilityDamage(ability, $event))"
          @clear="run(setAbilityDamage(ability, 0))"
        />
      </div>
    </fieldset>
  </div>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
}
.wounds {
  padding-top: 8px;
}
</style>
