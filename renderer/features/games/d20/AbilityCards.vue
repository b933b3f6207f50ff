<script setup lang="ts">
import { capitalised } from '@shared/core/text'
import { D20_ABILITIES, type D20Ability } from '@shared/games/d20/abilities'
import { useCharacter } from '@/features/sheet/context'
import RollButton from '@/features/sheet/RollButton.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'

const { sheet, edit } = useCharacter<'d20'>()

const setScore = (ability: D20Ability, score: number) =>
  edit(`Change ${capitalised(ability)}`, (draft) => void (draft.abilities[ability] = score), { typing: true })
</script>

<template>
  <div class="abilities">
    <div v-for="ability in D20_ABILITIES" :key="ability" class="card padded ability">
      <NumberField
        :label="capitalised(ability)"
        :min="1"
        :max="60"
        :model-value="sheet.abilities[ability]"
        @update:model-value="setScore(ability, $event)"
      />
      <span class="figure">
        <ExplainedNumber
          :number="sheet.modifiers[ability]"
          :label="`${capitalised(ability)} modifier`"
          with-sign
        />
      </span>
      <RollButton :what="capitalised(ability)" procedure="d20.ability" :inputs="{ ability }" />
    </div>
  </div>
</template>

<style scoped>
.abilities {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(190px, 30%), 1fr));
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
