<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { matching } from '@shared/core/search'
import { thousands } from '@shared/core/text'
import { SYSTEM_NAMES } from '@shared/model/describe'
import { houseRulesSchema } from '@shared/model/house-rules'
import { referenceEntries, referenceFinder } from '@shared/reference/entries'
import type { EntryKind } from '@shared/reference/entry'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import SearchField from '@/ui/SearchField.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import SelectField from '@/ui/SelectField.vue'
import ScreenLayout from '../layout/ScreenLayout.vue'
import ReferenceRow from './ReferenceRow.vue'

const props = defineProps<{ entry?: string }>()

const EVERYTHING = 'Everything'
const KINDS_BY_TAB = new Map<string, EntryKind[]>([
  ['Proficiencies', ['proficiency', 'kit']],
  ['Checks', ['procedure']],
  ['Basics and tables', ['rule', 'table']],
  ['Skills and feats', ['skill', 'feat']],
  ['Races and classes', ['race', 'class', 'path', 'feature']],
  ['Spells and conditions', ['spell', 'condition']],
  ['Gear and animals', ['item', 'creature']],
  ['Rulings', ['ruling', 'switch']],
])
const SYSTEMS = [
  { value: 'both', label: 'Both' },
  ...Object.entries(SYSTEM_NAMES).map(([value, label]) => ({ value, label })),
]

const TABLE = 'table'
const [records, tableRules] = [useRecords(), useSetting('houseRules')]
const whose = ref(TABLE)
const ruleSets = computed(() => [
  { value: TABLE, label: 'The table’s house rules', rules: tableRules.value },
  ...records.parties.map(({ id, name, houseRules }) => ({
    value: id,
    label: `House rules of ${name || 'Unnamed'}`,
    rules: houseRules,
  })),
])
const entries = computed(() => {
  const { rules } = ruleSets.value.find(({ value }) => value === whose.value) ?? {}
  // Damaged house rules must not close the reference too.
  return referenceEntries(houseRulesSchema.safeParse(rules).data)
})
const byId = computed(() => new Map(entries.value.map((each) => [each.id, each])))

const tab = ref(EVERYTHING)
const system = ref('both')
const query = ref('')
const opened = ref<string | null>(null)
const list = useTemplateRef('list')

const finder = computed(() => referenceFinder(entries.value))
const shown = computed(() =>
  matching(finder.value, query.value).filter(
    (each) =>
      (KINDS_BY_TAB.get(tab.value)?.includes(each.kind) ?? true) &&
      (system.value === 'both' || (each.system ?? system.value) === system.value),
  ),
)

/** Only a stretch of the list is drawn, since the spells alone are over a thousand. */
const PAGE = 60
const [first, last] = [ref(0), ref(PAGE)]
const drawn = computed(() => shown.value.slice(first.value, last.value))
watch(shown, () => ([first.value, last.value] = [0, PAGE]), { flush: 'sync' })

/** Opens an entry and goes to it, clearing whatever filter hides it. */
async function reveal(id: string | undefined) {
  if (!id || !byId.value.has(id)) return
  if (!shown.value.some((each) => each.id === id))
    [tab.value, system.value, query.value] = [EVERYTHING, 'both', '']
  const place = shown.value.findIndex((each) => each.id === id)
  if (place < first.value || place >= last.value)
    [first.value, last.value] = [Math.max(0, place - PAGE / 2), place + PAGE / 2]
  opened.value = id
  await nextTick()
  const row = list.value?.querySelector<HTMLElement>('.open > button')
  row?.focus({ preventScroll: true })
  row?.parentElement?.scrollIntoView({ block: 'center' })
}

/** The keyboard carries on from the first of the rows that were added. */
async function drawMore(from: number, to: number, next: number) {
  ;[first.value, last.value] = [Math.max(0, from), to]
  await nextTick()
  list.value?.children[next - first.value]?.querySelector('button')?.focus()
}
const showEarlier = () => drawMore(first.value - PAGE, last.value, first.value - 1)
const showLater = () => drawMore(first.value, last.value + PAGE, last.value)

onMounted(() => reveal(props.entry))
watch(() => props.entry, reveal)
</script>

<template>
  <ScreenLayout
    v-model:tab="tab"
    title="Rules"
    subtitle="What the sheets and checks go by, and where Trailmark had to rule"
    :tabs="[EVERYTHING, ...KINDS_BY_TAB.keys()]"
  >
    <div class="stack">
      <div class="row">
        <SearchField v-model="query" class="search" label="Search the rules" />
        <SegmentedField v-model="system" label="System" hide-label :options="SYSTEMS" />
        <SelectField
          v-if="ruleSets.length > 1"
          v-model="whose"
          label="Whose house rules"
          hide-label
          :options="ruleSets"
        />
        <span class="muted small count" role="status"
          >{{ thousands(shown.length) }} {{ shown.length === 1 ? 'entry' : 'entries' }}</span
        >
      </div>
      <button v-if="first > 0" class="button" @click="showEarlier">Show earlier entries</button>
      <ul v-if="shown.length" ref="list" class="card plain" aria-label="Rules">
        <ReferenceRow
          v-for="each in drawn"
          :key="each.id"
          :entry="each"
          :by-id
          :open="each.id === opened"
          @toggle="opened = each.id === opened ? null : each.id"
          @reveal="reveal"
        />
      </ul>
      <p v-else class="card empty">Nothing here matches. Try fewer words, or the Everything tab.</p>
      <button v-if="last < shown.length" class="button" @click="showLater">
        Show more ({{ thousands(shown.length - last) }} left)
      </button>
      <p class="muted small">
        The rules are those of AD&amp;D 2nd edition (TSR), the d20 System Reference Document (Wizards of the
        Coast) and MIDNIGHT (Fantasy Flight Games), put in Trailmark’s own words.
      </p>
    </div>
  </ScreenLayout>
</template>

<style scoped>
.search {
  flex: 1 1 220px;
}
.count {
  min-width: 76px;
  text-align: right;
}
</style>
