<script setup lang="ts">
import { displayName } from '@shared/model/describe'
import { plural } from '@shared/core/text'
import { computed, ref, useId } from 'vue'
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify } from '@/ui/notices'
import TickField from '@/ui/TickField.vue'
import { exportAs, print, type Format, type Subject } from './exporting'
import { useFileWork } from './file-work'
import PaperField from './PaperField.vue'
import WorkProgress from './WorkProgress.vue'

const props = defineProps<{
  subject: Subject
  /** Opened by the Print command, it offers only the pages. */
  printing?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const records = useRecords()
const group = useId()
const paper = useSetting('paper')
const chosenFormat = ref<Format>('pdf')
const format = computed(() => (props.printing ? 'pdf' : chosenFormat.value))
const gm = ref(false)
const { busy, progress, failure, run } = useFileWork()

const isParty = computed(() => props.subject.kind === 'party')
const name = computed(() =>
  displayName(records.get(isParty.value ? 'parties' : 'characters', props.subject.id) ?? { name: '' }),
)
const isPages = computed(() => format.value === 'pdf')
const printsFirst = computed(() => props.printing || (isPages.value && !host.savePdf))

const formats = computed((): [Format, string, string][] => {
  const pages = isParty.value ? 'The grid, then every sheet.' : 'The sheet, ready to print.'
  const reopens = host.savePdf ? 'Trailmark can open it again.' : 'Choose “Save as PDF” when printing.'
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

const attempted = ref<'saved' | 'printed'>('saved')
const options = () => ({ gm: gm.value, paper: paper.value })
const without = (damaged: number) => `without ${plural(damaged, 'damaged character')}`

const save = () =>
  run(async (watching) => {
    attempted.value = 'saved'
    const { saved, damaged } = await exportAs(props.subject, format.value, options(), watching)
    if (!saved) return
    if (damaged) notify(`Saved ${saved}, ${without(damaged)}.`, { tone: 'warn' })
    else notify(`Saved ${saved}.`)
    emit('close')
  })

const printPages = () =>
  run(async (watching) => {
    attempted.value = 'printed'
    const { printed, damaged } = await print(props.subject, options(), watching)
    if (!printed) return
    if (damaged) notify(`The pages are ${without(damaged)}.`, { tone: 'warn' })
    emit('close')
  })
</script>

<template>
  <ModalDialog
    :title="`${printing ? 'Print' : 'Export'} ${name}`"
    @close="emit('close')"
    @submit="printsFirst ? printPages() : save()"
  >
    <fieldset v-if="!printing" class="formats" :disabled="busy">
      <legend class="visually-hidden">Kind of file</legend>
      <label v-for="[value, title, hint] in formats" :key="value">
        <input
          v-model="chosenFormat"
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
    <PaperField v-if="isPages" v-model="paper" />
    <TickField
      v-if="!['full', 'players', 'rules'].includes(format)"
      v-model="gm"
      label="Include the GM’s notes and secrets"
      hint="Without this, it is safe to hand to players."
    />
    <WorkProgress
      v-if="busy"
      :label="isPages ? 'Preparing the pages' : 'Preparing the file'"
      :share="progress"
    />
    <p v-if="failure" class="note bad" role="alert">
      <strong>Nothing was {{ attempted }}.</strong> {{ failure }}
    </p>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <template v-if="isPages && host.savePdf">
        <button v-if="printing" type="button" class="button" :aria-disabled="busy" @click="save">
          Save as PDF
        </button>
        <button v-else type="button" class="button" :aria-disabled="busy" @click="printPages">Print</button>
      </template>
      <button class="button primary" :aria-disabled="busy">{{ printsFirst ? 'Print' : 'Save' }}</button>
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
