<script setup lang="ts">
import { computed } from 'vue'
import { setCoins } from '@shared/character/commands/gear'
import { COIN_NAMES, priceText, worthOf } from '@shared/model/gear/coins'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from '../sheet/context'
import { useCoinKinds } from './coin-kinds'

const { character, game, run } = useCharacter()
const worth = computed(() => worthOf(character.value.coins, game.gear.coins))
const kinds = useCoinKinds(game, () => character.value.coins)
</script>

<template>
  <PageSection title="Coins">
    <template #tools
      ><span class="muted">{{ worth ? `Worth ${priceText(worth)}` : 'The purse is empty' }}</span></template
    >
    <div class="card padded row spread">
      <NumberField
        v-for="kind in kinds"
        :key="kind"
        :model-value="character.coins?.[kind]"
        :label="COIN_NAMES[kind]"
        placeholder="0"
        :max="100_000_000"
        optional
        @update:model-value="run(setCoins(kind, $event))"
        @clear="run(setCoins(kind, undefined))"
      />
    </div>
  </PageSection>
</template>

<style scoped>
.card > .field :deep(input.long) {
  width: 80px;
}
</style>
