<script setup lang="ts">
import { host } from '@/host'
import { notify } from '@/ui/notices'
import { startingMoney } from '@shared/games/adnd2e/starting-money'
import { sum } from '@shared/core/explained'
import { computed } from 'vue'
import { useCharacter } from '../sheet/context'
import GearTab from '../gear/GearTab.vue'

const { character, edit } = useCharacter()

const money = computed(() => startingMoney(character.value))
const formula = computed(() => {
  const { count, sides, add } = money.value
  return `${add ? `(${count}d${sides} + ${add})` : `${count}d${sides}`} × 10 gp`
})

async function rollMoney() {
  const { count, sides, add } = money.value
  const faces = await host.rollDice(Array.from({ length: count }, () => sides))
  const gp = 10 * (sum(faces) + add)
  edit('Roll the starting money', (draft) => void (draft.coins = { gp }))
  notify(`Rolled ${faces.join(', ')}: ${gp} gp to spend.`)
}
</script>

<template>
  <p v-if="character.system === 'adnd2e'" class="note row">
    <span class="grow"
      >This class starts with {{ formula }}. Roll it here, or type your own into the purse.</span
    >
    <button class="button" @click="rollMoney">Roll the starting money</button>
  </p>
  <p v-else class="note">
    Type the starting gold that your GM gives you into the purse, then buy from the catalogue.
  </p>
  <GearTab />
</template>
