<script setup lang="ts">
// What can be used or rolled has a row. The rest folds into one line.
import { computed } from 'vue'
import { spendCharge } from '@shared/character/commands/gear'
import { isAtHand } from '@shared/model/gear/carrying'
import type { Item } from '@shared/model/gear/item'
import type { FeatureRow } from '@shared/model/sheet'
import { vKeepFocus } from '@/ui/keep-focus'
import { useCharacter } from '../sheet/context'
import { isActive, titleOf } from './feature-figures'
import FeatureInPlay from './FeatureInPlay.vue'
import PlayBlock from './PlayBlock.vue'

const { character, sheet, content, game, run, roll } = useCharacter()

const active = computed(() => sheet.value.features.filter(isActive))
/** The line is cut, so those with a figure come first and the race's last. */
const rankOf = ({ figure, from }: FeatureRow) =>
  figure ? 0 : from === content.value.race.get(character.value.race)?.name ? 2 : 1
const folded = computed(() =>
  sheet.value.features.filter((each) => !isActive(each)).sort((a, b) => rankOf(a) - rankOf(b)),
)
const isPotion = ({ id = '' }: Item) => Boolean(content.value.item.get(id)?.potion)
const usable = computed(() =>
  (character.value.gear ?? []).filter(
    (item) => (item.charges !== undefined || isPotion(item)) && isAtHand(item),
  ),
)
const aboutItem = ({ note, id = '' }: Item) => note || content.value.item.get(id)?.text
</script>

<template>
  <PlayBlock v-if="sheet.features.length || usable.length" v-keep-focus title="Features">
    <ul v-if="active.length || usable.length" class="plain">
      <FeatureInPlay v-for="row in active" :key="row.id" :row />
      <li v-for="item in usable" :key="item.uid" class="entry">
        <span class="grow named" :title="aboutItem(item)">
          {{ item.name }} <span class="muted small about">{{ aboutItem(item) }}</span>
        </span>
        <span class="muted small nowrap">{{ item.charges ?? item.quantity ?? 1 }} left</span>
        <button
          v-if="item.charges === undefined"
          class="button small"
          :aria-label="`Drink ${item.name}`"
          @click="roll(game.gear.drinking, { id: item.id })"
        >
          Drink
        </button>
        <button
          v-else
          class="button small"
          :aria-label="`Use a charge of ${item.name}`"
          :disabled="!item.charges"
          @click="run(spendCharge(item.uid!))"
        >
          Use
        </button>
      </li>
    </ul>
    <details v-if="folded.length" class="small">
      <summary class="muted">
        <span class="names">{{ folded.map(titleOf).join(' · ') }}</span>
      </summary>
      <p v-for="each in folded" :key="each.id">
        <strong>{{ titleOf(each) }}.</strong> {{ each.text }}
      </p>
    </details>
  </PlayBlock>
</template>

<style scoped>
summary {
  display: flex;
  gap: 6px;
  padding-block: 6px;
}
summary::after {
  content: '▾' / '';
  margin-left: auto;
}
[open] > summary::after {
  content: '▴' / '';
}
details:not([open]) .names {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
}
details p {
  margin-bottom: 6px;
}
</style>
