<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/text'
import PageSection from '@/ui/PageSection.vue'
import DayLine from './DayLine.vue'
import { useDay } from './use-day'

defineEmits<{ accept: [] }>()
const { played, draft, isRolled, startAgain, travelOn } = useDay()

const PAGE = 40
const shown = ref(PAGE)
const due = computed(() => played.value.rows.filter(({ state }) => state === 'due').length)
const isBegun = computed(() => Object.keys(draft.value).length > 1)
</script>

<template>
  <PageSection title="Today">
    <template #tools>
      <span class="muted small" role="status">{{
        due
          ? `${plural(due, 'roll')} due. Type real dice into any row`
          : isBegun
            ? 'Nothing is changed until you accept'
            : 'No dice are due'
      }}</span>
      <button v-if="isBegun" class="button small" data-backs-out @click="startAgain">Start again</button>
      <button v-if="isBegun && !due && !isRolled" class="button small primary" @click="$emit('accept')">
        Accept the day
      </button>
      <button class="button small" title="Runs days until something needs the GM" @click="travelOn">
        Travel on
      </button>
    </template>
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
</style>
