<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { plural } from '@shared/core/text'
import { endFight } from '@shared/party/encounters/fight'
import PageSection from '@/ui/PageSection.vue'
import { useParty } from '../context'
import DayLine from './DayLine.vue'
import { useDay } from './use-day'

defineEmits<{ accept: [] }>()
const { party, company, attempt } = useParty()
const { played, draft, isRolled, startAgain, travelOn } = useDay()

const PAGE = 40
const shown = ref(PAGE)
const due = computed(() => played.value.rows.filter(({ state }) => state === 'due').length)
/** Their rows may be out of sight, so they are shown first. Who goes short is known only once all is rolled. */
const harms = computed(() => {
  const { marks, rows } = played.value
  const evening = due.value ? [] : rows.filter(({ kind }) => kind === 'meal' || kind === 'rest')
  return [
    ...marks.filter(({ tone }) => tone === 'bad'),
    ...evening.flatMap((row) => row.marks.filter(({ tone }) => tone === 'warn' || tone === 'bad')),
  ]
})
const isBegun = computed(() => Object.keys(draft.value).length > 1)

const status = useTemplateRef('status')

function restart() {
  startAgain()
  status.value?.focus()
}
</script>

<template>
  <PageSection title="Today">
    <template #tools>
      <span ref="status" class="muted small" role="status" tabindex="-1">{{
        due
          ? `${plural(due, 'roll')} due. Type real dice into any row`
          : isBegun
            ? 'Nothing is changed until you accept'
            : 'No dice are due'
      }}</span>
      <button v-if="isBegun" class="button small" data-backs-out @click="restart">Start again</button>
      <button v-if="isBegun && !due && !isRolled" class="button small primary" @click="$emit('accept')">
        Accept the day
      </button>
      <button class="button small" title="Runs days until something needs the GM" @click="travelOn">
        Travel on
      </button>
    </template>
    <p v-if="party.encounters?.fight" class="note warn row spread">
      {{ party.encounters.fight.name }}: until this encounter ends, no other is checked for.
      <button class="button small" @click="attempt(() => endFight(company))">End it</button>
    </p>
    <div v-if="harms.length" class="row harms" role="group" aria-label="Harm, if you accept">
      <strong class="small">If you accept:</strong>
      <span v-for="({ text, tone }, place) in harms.slice(0, PAGE)" :key="place" class="tag" :class="tone">{{
        text
      }}</span>
    </div>
    <ol class="plain card" aria-label="Today’s rolls">
      <DayLine v-for="row in played.rows.slice(0, shown)" :key="row.key" :row />
    </ol>
    <button v-if="played.rows.length > shown" class="button" @click="shown += 5 * PAGE">
      Show {{ plural(played.rows.length - shown, 'more row') }}
    </button>
    <p v-if="!played.ended && !due" class="note secret">
      The day stops at the encounter. Roll the rest of it afterwards.
    </p>
  </PageSection>
</template>

<style scoped>
ol.card {
  padding: 3px 8px 3px 12px;
}
.harms {
  gap: 4px;
}
</style>
