<script setup lang="ts">
import type { Bonus } from '@shared/model/bonus'
import type { Content } from '@shared/model/definitions/content'
import type { Game } from '@shared/model/game'
import BonusFields from './BonusFields.vue'
import RowList from './RowList.vue'

/** `forChoice`: they belong to a feat that is taken for one weapon or skill. */
defineProps<{ game: Game; content: Content; forChoice?: boolean }>()
const bonuses = defineModel<Bonus[]>({ required: true })
</script>

<template>
  <RowList v-slot="{ row, update }" v-model="bonuses" noun="bonus" :blank="{ to: 'ac', amount: 1 }">
    <BonusFields :game :content :for-choice :model-value="row" @update:model-value="update" />
  </RowList>
  <p v-if="bonuses.length" class="muted small">
    Plus is always better, even for a number that goes down. Of one type, only the best counts.
  </p>
</template>
