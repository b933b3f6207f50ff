<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import { COIN_KINDS } from '@shared/model/gear/carrying'
import { COIN_NAMES, priceText, worthOf, type CoinKind } from '@shared/model/gear/coins'
import { computed } from 'vue'

const { character, edit } = useCharacter()
const worth = computed(() => worthOf(character.value.coins, character.value.system))

const setCoins = (kind: CoinKind, count?: number) =>
  edit(`Change ${COIN_NAMES[kind].toLowerCase()}`, (draft) => void ((draft.coins ??= {})[kind] = count), {
    typing: true,
  })
</script>

<template>
  <PageSection title="Coins">
    <template #tools
      ><span class="muted">{{ worth ? `Worth ${priceText(worth)}` : 'The purse is empty' }}</span></template
    >
    <div class="card padded row spread">
      <NumberField
        v-for="kind in COIN_KINDS"
        :key="kind"
        :model-value="character.coins?.[kind]"
        :label="COIN_NAMES[kind]"
        placeholder="0"
        :max="100_000_000"
        optional
        @update:model-value="setCoins(kind, $event)"
        @clear="setCoins(kind)"
      />
    </div>
  </PageSection>
</template>

<style scoped>
.card > .field :deep(input.long) {
  width: 80px;
}
</style>
