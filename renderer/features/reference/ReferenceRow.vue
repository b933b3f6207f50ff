<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { SYSTEM_NAMES } from '@shared/model/describe'
import type { ReferenceEntry } from '@shared/reference/entry'
import { computed } from 'vue'

const props = defineProps<{
  entry: ReferenceEntry
  byId: ReadonlyMap<string, ReferenceEntry>
  open: boolean
}>()
defineEmits<{ toggle: []; reveal: [id: string] }>()

const kindOf = ({ kind }: ReferenceEntry) => (kind === 'procedure' ? 'check' : kind)
const gameOf = ({ setting, system }: ReferenceEntry) => setting ?? (system ? SYSTEM_NAMES[system] : 'General')
const where = computed(() => `${gameOf(props.entry)} ${kindOf(props.entry)}`)
const related = computed(() => props.entry.related.flatMap((id) => props.byId.get(id) ?? []))
const hasMore = computed(() => props.entry.details.length + related.value.length > 0)
</script>

<template>
  <li :class="{ open }">
    <button class="head" :aria-expanded="hasMore ? open : undefined" @click="$emit('toggle')">
      <ChevronRight />
      <span class="grow">
        <span class="row">
          <span class="figure">{{ entry.title }}</span>
          <span v-if="entry.caution" class="tag warn">{{ entry.caution }}</span>
          <span class="muted small where">{{ where }}</span>
        </span>
        <span class="text">{{ entry.text }}</span>
      </span>
    </button>
    <div v-if="open && hasMore" class="more stack">
      <dl v-if="entry.details.length">
        <template v-for="{ label, text } in entry.details" :key="label">
          <dt class="muted">{{ label }}</dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
      <ul v-if="related.length" class="plain stack" aria-label="See also">
        <li v-for="other in related" :key="other.id" class="related">
          <button class="link" @click="$emit('reveal', other.id)">{{ other.title }}</button>
          <span class="tag" :class="{ warn: other.caution }">{{ other.caution ?? kindOf(other) }}</span>
          <div>{{ other.text }}</div>
        </li>
      </ul>
    </div>
  </li>
</template>

<style scoped>
li + li:not(.related) {
  border-top: 1px solid var(--rule);
}
.head {
  display: flex;
  gap: 8px;
  width: 100%;
  padding: 9px 14px 9px 10px;
  outline-offset: -2px;
  border-radius: 9px;
  overflow-wrap: anywhere;
}
.head:hover .figure {
  color: var(--green);
}
.head > .lucide {
  margin-top: 3px;
  color: var(--muted);
}
.head:not([aria-expanded]) > .lucide {
  visibility: hidden;
}
.open > .head > .lucide {
  rotate: 90deg;
}
.where {
  margin-left: auto;
}
.text {
  display: block;
}
.more {
  padding: 2px 14px 14px 34px;
}
dl {
  display: grid;
  grid-template-columns: fit-content(55%) 1fr;
  gap: 3px 20px;
  padding: 10px 12px;
  border-radius: var(--radius);
  background: var(--paper);
}
.related {
  padding-left: 12px;
  border-left: 2px solid var(--rule);
}
.related > .link {
  min-height: 24px;
  margin-right: 8px;
}
</style>
