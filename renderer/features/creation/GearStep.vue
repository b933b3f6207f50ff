<script setup lang="ts">
import { computed } from 'vue'
import { setStartingMoney } from '@shared/character/creation'
import { sum } from '@shared/core/explained'
import type { MoneyDice } from '@shared/model/game'
import { host } from '@/host'
import GearTab from '../gear/GearTab.vue'
import { useCharacter } from '../sheet/context'

const { character, content, game, run } = useCharacter()
const money = computed(() => game.creation.startingMoney(character.value, content.value))

const formula = ({ count, sides, add }: MoneyDice) =>
  `${add ? `(${count}d${sides} + ${add})` : `${count}d${sides}`} × 10 gp`

async function rollMoney({ count, sides, add }: MoneyDice) {
  const faces = await host.rollDice(Array.from({ length: count }, () => sides))
  run(setStartingMoney(10 * (sum(faces) + add), faces))
}
</script>

<template>
  <p v-if="money" class="note row">
    <span class="grow"
      >This class starts with {{ formula(money) }}. Roll it here, or type your own into the purse.</span
    >
    <button class="button" @click="rollMoney(money)">Roll the starting money</button>
  </p>
  <p v-else class="note">
    Type the starting gold that your GM gives you into the purse, then buy from the catalogue.
  </p>
  <GearTab />
</template>
