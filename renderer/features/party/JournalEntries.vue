<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Entry } from '@shared/model/journal'
import { dayAndTime } from '@shared/model/party/clock'
import ApplyButton from '../checks/ApplyButton.vue'
import DayCard from '../checks/DayCard.vue'
import EntryCard from '../checks/EntryCard.vue'
import { useRolling } from './rolling'

/** `entries` are oldest first. Only a page of them is drawn, so a long journal costs nothing.
 * With `brief`, a day's card stands for its rolls. */
const props = withDefaults(defineProps<{ entries: readonly Entry[]; first?: number; brief?: boolean }>(), {
  first: 15,
})
const { reveal } = useRolling()

const count = ref(props.first)
const listed = computed(() => (props.brief ? props.entries.filter(({ inCard }) => !inCard) : props.entries))
const shown = computed(() => listed.value.slice(-count.value).reverse())

function revealFrom({ currentTarget }: Event, entry: Entry) {
  // The button is about to go, and the keyboard needs somewhere to carry on from.
  ;(currentTarget as Element).closest('li')?.focus()
  reveal(entry)
}
</script>

<template>
  <div class="stack">
    <ol class="plain stack" aria-label="Journal entries">
      <li v-for="entry in shown" :key="entry.id" v-memo="[entry]" tabindex="-1">
        <p v-if="!entry.card" class="muted small">
          {{ dayAndTime(entry.clock ?? 0) }}{{ entry.secret ? ' · hidden from players' : '' }}
        </p>
        <DayCard v-if="entry.card" :entry :card="entry.card" />
        <EntryCard v-else-if="entry.secret || entry.check" :entry>
          <ApplyButton :entry />
          <button
            v-if="entry.secret"
            class="button small"
            :aria-label="`Reveal ${entry.title}`"
            @click="revealFrom($event, entry)"
          >
            Reveal
          </button>
        </EntryCard>
        <p v-else class="prose">
          <strong>{{ entry.title }}.</strong> {{ entry.text }}
        </p>
        <p v-if="entry.gmText" class="small aside">For the GM: {{ entry.gmText }}</p>
      </li>
    </ol>
    <button v-if="listed.length > count" class="button" @click="count += 100">
      Show older ({{ (listed.length - count).toLocaleString('en') }})
    </button>
  </div>
</template>

<style scoped>
.aside {
  margin-top: 3px;
  color: var(--on-secret);
}
</style>
