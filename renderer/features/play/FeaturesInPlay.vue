<script setup lang="ts">
// What can be used or rolled has a row. The rest folds into one line.
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { spendCharge } from '@shared/character/commands/gear'
import { regainUse, useFeature } from '@shared/character/commands/ongoing'
import { isAtHand } from '@shared/model/gear/carrying'
import type { Item } from '@shared/model/gear/item'
import type { FeatureRow } from '@shared/model/sheet'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import SlotPips from '@/ui/SlotPips.vue'
import { useCharacter } from '../sheet/context'
import PlayBlock from './PlayBlock.vue'

const { character, sheet, content, run } = useCharacter()

const MOST_PIPS = 5

const isUsed = ({ feature, uses }: FeatureRow) =>
  Boolean(uses || content.value.feature.get(feature)?.inUse?.length)
const left = ({ uses, spent }: FeatureRow) => Math.max(0, (uses?.value ?? 0) - spent)
const titleOf = ({ name, figure }: FeatureRow) => (figure ? `${name} ${figure}` : name)

const active = computed(() => sheet.value.features.filter(isUsed))
/** Those with a figure come first, so that they show before the line is cut. */
const folded = computed(() =>
  sheet.value.features.filter((each) => !isUsed(each)).sort((a, b) => Number(!a.figure) - Number(!b.figure)),
)
const charged = computed(() =>
  (character.value.gear ?? []).filter((item) => item.charges !== undefined && isAtHand(item)),
)
const aboutItem = ({ note, id = '' }: Item) => note || content.value.item.get(id)?.text
</script>

<template>
  <PlayBlock v-if="sheet.features.length || charged.length" v-keep-focus title="Features">
    <ul v-if="active.length || charged.length" class="plain">
      <li v-for="each in active" :key="each.id" class="line">
        <span class="grow" :title="each.text">
          {{ titleOf(each) }} <span class="muted small about">{{ each.text }}</span>
        </span>
        <span v-if="each.uses" class="nowrap uses">
          <SlotPips
            v-if="each.uses.value <= MOST_PIPS"
            :filled="left(each)"
            :open="each.uses.value - left(each)"
            :label="`${left(each)} left`"
          />
          <template v-else>{{ left(each) }}</template>
          <span class="muted small"> of </span>
          <ExplainedNumber :number="each.uses" :label="`Uses of ${each.name} a day`" />
        </span>
        <button
          v-if="each.spent"
          class="button quiet small regain"
          :aria-label="`Regain a use of ${each.name}`"
          title="Regain a use"
          @click="run(regainUse(each.id))"
        >
          <Undo2 />
        </button>
        <button
          class="button small"
          :aria-label="`Use ${each.name}`"
          :disabled="each.uses && !left(each)"
          @click="run(useFeature(each.id))"
        >
          Use
        </button>
      </li>
      <li v-for="item in charged" :key="item.uid" class="line">
        <span class="grow" :title="aboutItem(item)">
          {{ item.name }} <span class="muted small about">{{ aboutItem(item) }}</span>
        </span>
        <span class="muted small nowrap">{{ item.charges }} left</span>
        <button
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
.about {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
li.line {
  padding-block: 3px;
}
.uses {
  --figure-size: 16px;
}
.regain {
  margin-inline: -6px;
}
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
