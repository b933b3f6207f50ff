<script setup lang="ts">
import { withFields } from '@shared/core/plain-data'
import { GAMES } from '@shared/games'
import { COIN_NAMES } from '@shared/model/gear/coins'
import type { Coins } from '@shared/model/gear/item'
import NumberField from '@/ui/NumberField.vue'
import { useCoinKinds } from '../../gear/coin-kinds'
import { useParty } from '../context'

/** `whose` ends each field's name, for a screen reader. `outOf` is the purse that the coins are to come from. */
const props = defineProps<{ coins: Coins; whose: string; outOf?: Coins }>()
defineEmits<{ change: [coins: Coins] }>()

const kinds = useCoinKinds(GAMES[useParty().company.value.system], () => props.outOf ?? props.coins)
</script>

<template>
  <div class="row" role="group" :aria-label="`Coins ${whose}`">
    <NumberField
      v-for="kind in kinds"
      :key="kind"
      :label="COIN_NAMES[kind]"
      optional
      :max="100_000_000"
      :model-value="coins[kind] || null"
      @update:model-value="$emit('change', withFields(coins, { [kind]: $event }))"
      @clear="$emit('change', withFields(coins, { [kind]: undefined }))"
    />
  </div>
</template>
