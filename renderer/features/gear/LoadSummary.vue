<script setup lang="ts">
import { hundredths } from '@shared/core/explained'
import { useCharacter } from '@/features/sheet/context'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import StatCard from '@/ui/StatCard.vue'
import { capitalised } from '@shared/core/text'
import { computed } from 'vue'

const { sheet, game } = useCharacter()

const pounds = computed(() => hundredths(sheet.value.weight.value))
const limit = computed(() => sheet.value.loadLimits.find((top) => pounds.value <= top))
const most = computed(() => sheet.value.loadLimits.at(-1))
const { pace } = game.gear
</script>

<template>
  <div class="cards">
    <StatCard label="Weight carried">
      <ExplainedNumber :number="sheet.weight" label="Weight carried" suffix=" lb" />
      <template #detail>At most {{ most }} lb</template>
    </StatCard>
    <StatCard label="Load">
      {{ limit === undefined ? 'Too much' : capitalised(sheet.load) }}
      <template #detail>{{ limit === undefined ? 'Drop or stow something' : `Up to ${limit} lb` }}</template>
    </StatCard>
    <StatCard :label="pace.label"
      ><ExplainedNumber :number="sheet.movement" :label="pace.label" :suffix="pace.unit"
    /></StatCard>
    <StatCard label="Armour Class">
      <ExplainedNumber :number="sheet.ac" label="Armour Class" />
      <template v-if="sheet.metalArmor" #detail>In metal armour</template>
    </StatCard>
  </div>
</template>

<style scoped>
@container pane (width < 520px) {
  .cards {
    grid-template-columns: 1fr 1fr;
  }
}
</style>
