<script setup lang="ts">
import type { Entry } from '@shared/model/journal'
import { computed, ref } from 'vue'
import { dateAndTime } from '@/ui/dates'
import DayCard from './DayCard.vue'
import EntryCard from './EntryCard.vue'

/** `when` words an entry's time. By default it is the real date. */
const props = defineProps<{ entries: readonly Entry[]; when?: (entry: Entry) => string }>()

const PAGE = 20
const count = ref(PAGE)
const shown = computed(() => props.entries.slice(-count.value).reverse())
</script>

<template>
  <div class="stack">
    <ol class="plain stack">
      <li v-for="entry in shown" :key="entry.id" v-memo="[entry]">
        <p class="muted small">
          {{ when?.(entry) ?? dateAndTime(entry.realTime ?? entry.at)
          }}{{ entry.secret ? ' · hidden from players' : '' }}
        </p>
        <DayCard v-if="entry.card" :entry :card="entry.card" />
        <EntryCard v-else :entry><slot :entry /></EntryCard>
      </li>
    </ol>
    <button v-if="entries.length > count" class="button" @click="count += 5 * PAGE">
      Show older ({{ (entries.length - count).toLocaleString('en') }})
    </button>
  </div>
</template>
