<script setup lang="ts">
import { X } from '@lucide/vue'
import { displayName } from '@shared/model/describe'
import type { Incoming } from '@shared/files/incoming'
import { RULESETS } from '@shared/files/rulesets'
import type { IncomingFile } from '@shared/host/types'
import { computed, defineAsyncComponent, nextTick, ref, toRaw, useTemplateRef, watch } from 'vue'
import { useNavigation } from '@/features/navigation/navigation'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify } from '@/ui/notices'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { commitImport } from './importing'
import ImportPreview from './ImportPreview.vue'
import ImportSources from './ImportSources.vue'
import { usePlanning } from './planning'
import { useReading, type Arrival } from './reading'
import { summaryOf } from './summary'
import WorkProgress from './WorkProgress.vue'

const BackupPreview = defineAsyncComponent(() => import('@/features/backups/BackupPreview.vue'))

/** After a larger import the screen stays as it is, since a party of that size is slow to draw. */
const MOST_TO_OPEN = 200
const GAMES = RULESETS.map(({ id, name }) => ({ value: id, label: name }))

const props = defineProps<{ files: IncomingFile[]; partyId?: string }>()
const emit = defineEmits<{ close: [] }>()

const records = useRecords()
const navigation = useNavigation()
const { sources, progress, add, readAgain, leaveOut } = useReading()
const body = useTemplateRef('body')

const seen = new WeakSet<IncomingFile>()
watch(
  () => props.files.map((file) => toRaw(file)),
  (files) => files.filter((file) => !seen.has(file)).forEach((file) => seen.add(file) && add(file)),
  { immediate: true },
)

const backup = computed(() => (sources.value.length === 1 ? sources.value[0]!.incoming?.backup : undefined))
const refusalOf = ({ name, refusal, incoming }: Arrival) =>
  refusal ?? (incoming?.backup && !backup.value ? `${name}: A backup must be opened on its own.` : '')
const refusals = computed(() => sources.value.map(refusalOf).filter(Boolean))
const reading = computed(() => sources.value.find(({ incoming, refusal }) => !incoming && !refusal))
// Planning waits for the last file, so that many files cost no more than one of their size.
const read = computed((): Incoming[] =>
  reading.value
    ? []
    : sources.value.flatMap(({ incoming }) => (incoming && !incoming.backup ? incoming : [])),
)

const party = computed(() => (props.partyId ? records.get('parties', props.partyId) : undefined))
const join = ref(true)
const { screen } = navigation
const partyInView =
  screen.kind === 'character'
    ? useCharacters().partyOf(screen.id)?.id
    : screen.kind === 'party'
      ? screen.id
      : undefined
const rulesFor = ref(props.partyId ?? partyInView ?? 'table')
const rulesOptions = computed(() => [
  { value: 'table', label: 'Characters in no party' },
  ...records.parties.map((each) => ({ value: each.id, label: displayName(each) })),
])
const targets = computed(() => ({
  joinParty: join.value ? props.partyId : undefined,
  rulesParty: rulesFor.value,
}))

const saving = ref(false)
const { planned, rows, choose } = usePlanning(read, targets, saving)
const warnings = computed(() => [
  ...(planned.value.plan?.warnings ?? []),
  ...read.value.flatMap(({ name, warnings }) =>
    read.value.length > 1 ? warnings.map((each) => `${name}: ${each}`) : warnings,
  ),
])
const hasWork = computed(() =>
  Object.values(planned.value.plan?.writes ?? {}).some((writes) => !Array.isArray(writes) || writes.length),
)
const ready = computed(() => hasWork.value && !refusals.value.length && !reading.value)

// The button that was pressed may be gone by now, and the keyboard must stay in the dialog.
watch(sources, async () => {
  await nextTick()
  if (!document.activeElement?.closest('dialog')) body.value?.focus()
})

async function commit() {
  const { plan, library } = planned.value
  if (saving.value || !ready.value || !plan || !library) return
  saving.value = true
  const summary = summaryOf(plan.rows)
  const filesPlanned = props.files.length
  // Lets the progress bar be drawn before a long write.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  if (await commitImport(plan, library)) notify(`Imported: ${summary}.`)
  else notify('The import is shown, but could not be saved yet.', { tone: 'bad' })
  if (plan.first && plan.rows.length <= MOST_TO_OPEN) navigation.go(plan.first)
  // Files that arrived during the save get a preview of their own.
  const { files, partyId } = props
  emit('close')
  await nextTick()
  if (files.length > filesPlanned)
    navigation.show({ kind: 'import', files: files.slice(filesPlanned), partyId })
}
</script>

<template>
  <ModalDialog title="Import" wide @close="emit('close')" @submit="commit">
    <div ref="body" class="stack" tabindex="-1" :inert="saving">
      <ImportSources v-if="!backup" :first="!sources.length" @add="add" />
      <ul v-if="sources.length" class="plain row" aria-label="Files">
        <li v-for="source in sources" :key="source.key" class="tag file" :class="{ bad: refusalOf(source) }">
          {{ source.name }}
          <button type="button" :aria-label="`Leave out ${source.name}`" @click="leaveOut(source.key)">
            <X />
          </button>
        </li>
      </ul>
      <SelectField
        v-for="source in sources.filter(({ readAs }) => readAs)"
        :key="source.key"
        :model-value="source.readAs"
        :label="sources.length > 1 ? `Game of ${source.name}` : 'Game of these characters'"
        :options="GAMES"
        inline
        @update:model-value="readAgain(source, $event)"
      />
      <div v-if="refusals.length || planned.failure" class="note bad" role="alert">
        <p v-for="(cause, index) in [...refusals, planned.failure]" :key="index">{{ cause }}</p>
        <p>
          <strong>Nothing has changed.</strong>
          {{ refusals.length && read.length ? 'Leave out what cannot be read to import the rest.' : '' }}
        </p>
      </div>
      <WorkProgress v-if="reading" :label="`Reading ${reading.name}`" :share="progress" />
      <BackupPreview v-else-if="backup" :backup :title="sources[0]!.name" @restored="emit('close')" />
      <TickField
        v-if="party && read.some((file) => !file.party && file.characters.length)"
        v-model="join"
        :label="`Add these characters to ${displayName(party)}`"
      />
      <SelectField
        v-if="records.parties.length && read.some((file) => file.houseRules)"
        v-model="rulesFor"
        label="Use these house rules for"
        :hint="rulesFor === 'table' ? 'They will not hold for the members of any party.' : undefined"
        :options="rulesOptions"
      />
      <ImportPreview v-if="rows.length" :rows :warnings @choose="choose" />
    </div>
    <WorkProgress v-if="saving" label="Saving" />
    <template #actions>
      <button type="button" class="button" :disabled="saving" @click="emit('close')">
        {{ planned.plan && !hasWork ? 'Close' : 'Cancel' }}
      </button>
      <button v-if="sources.length && !backup" class="button primary" :disabled="!ready || saving">
        Import
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.file {
  display: inline-flex;
  align-items: center;
  padding: 0 2px 0 10px;
  border-radius: 13px;
  font-size: 12.5px;
}
.file button {
  display: grid;
  place-content: center;
  flex: none;
  width: 24px;
  height: 24px;
  border-radius: 50%;
}
</style>
