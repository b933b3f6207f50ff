<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { SHORT_SYSTEM_NAMES } from '@shared/model/describe'
import type { useCharacters } from '@/storage/characters'
import { listingMatcher } from '@/storage/listing'
import { useRecords } from '@/storage/records'
import { useNavigation } from '../navigation/navigation'

const ROW_HEIGHT = 48
/** The rules are not needed to draw the list, so their warning marks come after it. */
const MARKS_DELAY_MS = 400

const records = useRecords()
const navigation = useNavigation()
const scroller = useTemplateRef('scroller')

const query = ref('')
const found = computed(() =>
  query.value ? records.listings.filter(listingMatcher(query.value)) : records.listings,
)

const list = useVirtualizer(
  computed(() => ({
    count: found.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    initialRect: { width: 0, height: innerHeight },
    overscan: 3,
  })),
)
const rows = computed(() =>
  list.value
    .getVirtualItems()
    .flatMap(({ index, start }) => (found.value[index] ? { ...found.value[index], index, start } : [])),
)

const characters = shallowRef<ReturnType<typeof useCharacters>>()
watch(
  () => rows.value.map(({ id }) => id).join(),
  (ids, _, onCleanup) => {
    if (!ids) return
    const timer = setTimeout(async () => {
      characters.value ??= (await import('@/storage/characters')).useCharacters()
      await characters.value.load(rows.value.map(({ id }) => id))
    }, MARKS_DELAY_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)

const openId = computed(() => (navigation.screen.kind === 'character' ? navigation.screen.id : null))
/** The list is one tab stop, and the arrow keys move within it. */
const tabStop = computed(() => (rows.value.find(({ id }) => id === openId.value) ?? rows.value[0])?.id)
const open = (id?: string) => id && navigation.go({ kind: 'character', id })

async function focusRow(index: number) {
  list.value.scrollToIndex(index)
  await nextTick()
  scroller.value?.querySelector<HTMLElement>(`[data-row="${index}"]`)?.focus()
}
</script>

<template>
  <input
    v-if="records.listings.length"
    v-model="query"
    type="search"
    aria-label="Filter characters"
    placeholder="Filter"
    maxlength="200"
    @focus="records.listAll()"
    @keydown.down.prevent="focusRow(0)"
    @keydown.enter="open(found[0]?.id)"
  />
  <div ref="scroller" class="scroller">
    <p v-if="!found.length" class="line" role="status">{{ query ? 'No character matches.' : 'None yet.' }}</p>
    <ul v-else class="plain" aria-label="Characters" :style="{ height: `${found.length * ROW_HEIGHT}px` }">
      <li
        v-for="row in rows"
        :key="row.id"
        :style="{ top: `${row.start}px` }"
        :aria-setsize="found.length"
        :aria-posinset="row.index + 1"
      >
        <button
          class="item entry"
          :data-row="row.index"
          :tabindex="row.id === tabStop ? 0 : -1"
          :aria-current="row.id === openId ? 'page' : undefined"
          @click="open(row.id)"
          @keydown.down.prevent="focusRow(Math.min(found.length - 1, row.index + 1))"
          @keydown.up.prevent="focusRow(Math.max(0, row.index - 1))"
        >
          <span class="name" elementtiming="usable">{{ row.name }}</span>
          <span class="line"
            >{{ row.line }} · {{ row.setting?.toUpperCase() ?? SHORT_SYSTEM_NAMES[row.system] }}</span
          >
          <span
            v-if="characters?.needsAttention(row.id)"
            class="mark"
            role="img"
            aria-label="Needs attention"
            title="Needs attention"
          />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
input[type='search'] {
  flex: none;
  min-height: 28px;
  padding-block: 2px;
  border-color: var(--forest-chosen);
  background: none;
  color: inherit;
}
input::placeholder {
  color: var(--on-forest-muted);
}
.scroller {
  flex: 1;
  min-height: 100px;
  overflow-y: auto;
  contain: strict;
}
ul {
  position: relative;
}
li {
  position: absolute;
  width: 100%;
}
p {
  padding: 0 9px;
}
.mark {
  position: absolute;
  top: 11px;
  right: 10px;
  width: 10px;
  height: 9px;
  background: #f0b955;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}
</style>
