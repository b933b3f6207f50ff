<script setup lang="ts">
import { plural } from '@shared/core/text'
import { sheetName } from '@shared/files/file-name'
import { displayName } from '@shared/model/describe'
import { computed, reactive, ref } from 'vue'
import { host } from '@/host'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify } from '@/ui/notices'
import TickField from '@/ui/TickField.vue'
import { handOut } from './exporting'
import { useFileWork } from './file-work'
import PaperField from './PaperField.vue'
import WorkProgress from './WorkProgress.vue'

const props = defineProps<{ partyId: string }>()
const emit = defineEmits<{ close: [] }>()

const [records, characters] = [useRecords(), useCharacters()]
const paper = useSetting('paper')
const { busy, progress, failure, run } = useFileWork()
const leftOut = reactive(new Set<string>())
const loaded = ref(false)

const party = computed(() => records.get('parties', props.partyId))
const ids = computed(() => party.value?.members?.map(({ characterId }) => characterId) ?? [])
void characters.load(ids.value).then(() => (loaded.value = true))

const members = computed(() => ids.value.flatMap((id) => characters.get(id) ?? []))
const damaged = computed(
  () => ids.value.filter((id) => records.get('characters', id)).length - members.value.length,
)
const chosen = computed(() => members.value.map(({ id }) => id).filter((id) => !leftOut.has(id)))

const save = () =>
  run(async (watching) => {
    const sheets = chosen.value
    if (!party.value || !sheets.length) return
    const saved = await handOut(displayName(party.value), sheets, paper.value, watching)
    if (!saved) return
    notify(`Saved ${plural(sheets.length, 'sheet')} in ${saved}.`)
    emit('close')
  })
</script>

<template>
  <ModalDialog title="Hand out sheets" @close="emit('close')" @submit="save">
    <p class="muted">
      <template v-if="host.savePdf"
        >A PDF for each character, named for its player, in a new folder.</template
      >
      <template v-else>A file for each character, in one zip. For paper, use Export.</template>
      Each holds that character alone, without the GM’s notes and secrets, and its player can open it in
      Trailmark.
    </p>
    <fieldset v-if="members.length" :disabled="busy">
      <legend class="visually-hidden">Whose sheets</legend>
      <TickField
        v-for="member in members"
        :key="member.id"
        :label="sheetName(displayName(member), member.player)"
        :model-value="!leftOut.has(member.id)"
        @update:model-value="$event ? leftOut.delete(member.id) : leftOut.add(member.id)"
      />
    </fieldset>
    <p v-else-if="loaded" class="note">This party has no members yet.</p>
    <p v-if="loaded && damaged" class="note warn">
      This leaves out {{ plural(damaged, 'damaged character') }}.
    </p>
    <PaperField v-if="host.savePdf" v-model="paper" />
    <WorkProgress v-if="busy" label="Preparing the sheets" :share="progress" />
    <p v-if="failure" class="note bad" role="alert"><strong>Nothing was saved.</strong> {{ failure }}</p>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!chosen.length" :aria-disabled="busy">
        Save {{ plural(chosen.length, 'sheet') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: 6px;
  overflow-wrap: anywhere;
}
</style>
