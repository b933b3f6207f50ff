<script setup lang="ts">
import { withFields } from '@shared/core/plain-data'
import { COIN_KINDS } from '@shared/model/gear/carrying'
import { COIN_NAMES } from '@shared/model/gear/coins'
import type { Coins } from '@shared/model/gear/item'
import NumberField from '@/ui/NumberField.vue'

/** `whose` ends each field's name, for a screen reader. */
defineProps<{ coins: Coins; whose: string }>()
defineEmits<{ change: [coins: Coins] }>()
</script>

<template>
  <div class="row" role="group" :aria-label="`Coins ${whose}`">
    <NumberField
      v-for="kind in COIN_KINDS"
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
