<script setup lang="ts">
import { useRecords } from '@/storage/records'
import SearchField from '@/ui/SearchField.vue'
import { Plus } from '@lucide/vue'
import { SYSTEM_NAMES } from '@shared/model/describe'
import type { System } from '@shared/model/character'
import { matcher } from '@shared/core/text'
import { computed, ref, useTemplateRef, watch } from 'vue'

const props = defineProps<{ system: System; taken: readonly string[] }>()
const emit = defineEmits<{ pick: [id: string] }>()
const records = useRecords()
void records.listAll()

const SHOWN = 8
const query = ref('')
const search = useTemplateRef('search')

const free = computed(() => {
  const taken = new Set(props.taken)
  return records.listings.filter(({ id, system }) => system === props.system && !taken.has(id))
})
const found = computed(() => {
  const matches = matcher(query.value)
  return free.value.filter(({ search }) => matches(search))
})

function pick(id: string) {
  emit('pick', id)
  query.value = ''
  search.value?.$el.focus()
}

function pickFirst(event: Event) {
  if (!query.value) return
  event.preventDefault()
  if (found.value[0]) pick(found.value[0].id)
}

// Each new member makes the page above longer, which would push this out of sight.
watch(
  () => props.taken.length,
  () => document.activeElement === search.value?.$el && search.value.$el.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div class="row">
    <SearchField ref="search" v-model="query" label="Find a character to add" @keydown.enter="pickFirst" />
    <button
      v-for="{ id, name, line } in found.slice(0, SHOWN)"
      :key="id"
      type="button"
      class="button small"
      :aria-label="`Add ${name}`"
      :title="line"
      @click="pick(id)"
    >
      <Plus /><span class="name">{{ name }}</span>
    </button>
    <span v-if="found.length > SHOWN" class="muted small"
      >and {{ (found.length - SHOWN).toLocaleString('en') }} more</span
    >
    <span v-if="!found.length" class="muted small">
      {{
        free.length
          ? 'Nobody matches.'
          : `There is no ${taken.length ? 'other ' : ''}${SYSTEM_NAMES[system]} character.`
      }}
    </span>
  </div>
</template>

<style scoped>
.name {
  max-width: 180px;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
