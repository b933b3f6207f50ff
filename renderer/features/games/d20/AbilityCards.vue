<script setup lang="ts">
import { capitalised } from '@shared/core/text'
import { D20_ABILITIES } from '@shared/games/d20/abilities'
import { setScoreOrRaise } from '@shared/games/d20/commands'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from '../../sheet/context'
import ScoreNow from '../../sheet/ScoreNow.vue'

const { character, sheet, run } = useCharacter<'d20'>()
</script>

<template>
  <div class="abilities">
    <div v-for="ability in D20_ABILITIES" :key="ability" class="card padded ability">
      <NumberField
        :label="capitalised(ability)"
        :min="1"
        :max="60"
        lazy
        :model-value="character.abilities[ability]"
        @update:model-value="run(setScoreOrRaise(ability, $event))"
      />
      <ScoreNow :score="ability" />
      <span class="figure">
        <ExplainedNumber
          :number="sheet.modifiers[ability]"
          :label="`${capitalised(ability)} modifier`"
          with-sign
        />
      </span>
    </div>
  </div>
</template>

<style scoped>
.abilities {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  gap: 10px;
}
.ability > .field {
  width: 76px;
}
.ability {
  display: flex;
  gap: 8px;
  align-items: end;
  justify-content: space-between;
}
</style>
