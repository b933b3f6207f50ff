<script setup lang="ts">
import { displayName } from '@shared/model/describe'
import { plural } from '@shared/core/text'
import { computed, onBeforeUnmount, ref, useId } from 'vue'
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify } from '@/ui/notices'
import SegmentedField from '@/ui/SegmentedField.vue'
import TickField from '@/ui/TickField.vue'
import { exportAs, type Format, type Subject } from './exporting'
import { causeOf } from './in-worker'
import WorkProgress from './WorkProgress.vue'

const props = defineProps<{ subject: Subject }>()
const emit = defineEmits<{ close: [] }>()

const PAPERS = [
  { value: 'A4', label: 'A4' },
  { value: 'Letter', label: 'Letter' },
] as const

const records = useRecords()
const group = useId()
const paper = useSetting('paper')
const format = ref<Format>('pdf')
const gm = ref(false)
const busy = ref(false)
const progress = ref<number>()
const failure = ref('')
const stop = new AbortController()
onBeforeUnmount(() => stop.abort())

const isParty = computed(() => props.subject.kind === 'party')
const name = computed(() =>
  displayName(records.get(isParty.value ? 'parties' : 'characters', props.subject.id) ?? { name: '' }),
)
const printsInBrowser = computed(() => format.value === 'pdf' && host.edition === 'browser')

const formats = computed((): [Format, string, string][] => {
  const pages = isParty.value ? 'The grid, then every sheet.' : 'The sheet, ready to print.'
  const reopens =
    host.edition === 'browser' ? 'Choose “Save as PDF” when printing.' : 'Trailmark can open it again.'
  return [
    ['pdf', 'PDF', `${pages} ${reopens}`],
    [
      'full',
      'Full copy (JSON)',
      `Everything, with the ${isParty.value ? 'journal' : 'log'} and the GM’s notes and secrets.`,
    ],
    ['players', 'Copy for players (JSON)', 'No GM’s notes, hidden flaws or secret rolls.'],
    ...(isParty.value
      ? ([
          ['csv', 'Grid (CSV)', 'Who is best at what, for a spreadsheet.'],
          ['markdown', 'Journal (Markdown)', 'The story so far, day by day.'],
        ] satisfies [Format, string, string][])
      : []),
    [
      'rules',
      'House rules (JSON)',
      `The rules that ${isParty.value ? 'its members are' : 'this character is'} under, as a pack.`,
    ],
  ]
})

async function save() {
  if (busy.value) return
  busy.value = true
  failure.value = ''
  progress.value = undefined
  try {
    const watching = {
      signal: stop.signal,
      onProgress: (share: number) => (progress.value = format.value === 'pdf' ? undefined : share),
    }
    const { saved, damaged } = await exportAs(
      props.subject,
      format.value,
      { gm: gm.value, paper: paper.value },
      watching,
    )
    if (saved && damaged)
      notify(`Saved ${saved}, without ${plural(damaged, 'damaged character')}.`, { tone: 'warn' })
    else if (saved) notify(`Saved ${saved}.`)
    if (saved || printsInBrowser.value) emit('close')
  } catch (error) {
    failure.value = causeOf(error)
  } finally {
    busy.value = false
  }
}
</script>

<template>
  <ModalDialog :title="`Export ${name}`" @close="emit('close')" @submit="save">
    <fieldset class="formats" :disabled="busy">
      <legend class="visually-hidden">Kind of file</legend>
      <label v-for="[value, title, hint] in formats" :key="value">
        <input
          v-model="format"
          type="radio"
          :name="group"
          :value
          :aria-label="title"
          :aria-describedby="group + value"
        />
        <span>
          <strong>{{ title }}</strong>
          <span :id="group + value" class="muted small">{{ hint }}</span>
        </span>
      </label>
    </fieldset>
    <SegmentedField v-if="format === 'pdf'" v-model="paper" label="Paper" :options="PAPERS" />
    <TickField
      v-if="!['full', 'players', 'rules'].includes(format)"
      v-model="gm"
      label="Include the GM’s notes and secrets"
      hint="Without this, the file is safe to hand to players."
    />
    <WorkProgress v-if="busy" label="Preparing the file" :share="progress" />
    <p v-if="failure" class="note bad" role="alert"><strong>Nothing was saved.</strong> {{ failure }}</p>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :aria-disabled="busy">{{ printsInBrowser ? 'Print' : 'Save' }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.formats {
  display: grid;
  gap: 6px;
}
.formats label {
  display: flex;
  gap: 10px;
  padding: 8px 12px;
  border: 1px solid var(--rule);
  border-radius: 9px;
  cursor: pointer;
}
.formats label:has(:checked) {
  border-color: var(--green);
  background: var(--good);
}
.formats input {
  margin-top: 2px;
}
.formats .small {
  display: block;
}
</style>
