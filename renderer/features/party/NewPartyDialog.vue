<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { newId, put, type StoredParty } from '@/storage/tables'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import { X } from '@lucide/vue'
import { SYSTEM_NAMES } from '@shared/model/describe'
import { FORMAT_VERSION } from '@shared/model/version'
import { computed, ref, watch } from 'vue'
import { useNavigation } from '../navigation/navigation'
import CharacterPicker from './CharacterPicker.vue'

const emit = defineEmits<{ close: [] }>()
const [records, navigation] = [useRecords(), useNavigation()]
const tableRules = useSetting('houseRules')

const GAMES = [
  { value: 'adnd2e', label: SYSTEM_NAMES.adnd2e },
  { value: 'd20', label: SYSTEM_NAMES.d20 },
  { value: 'midnight', label: 'MIDNIGHT' },
] as const

const name = ref('')
const game = ref<(typeof GAMES)[number]['value']>('adnd2e')
const system = computed(() => (game.value === 'adnd2e' ? 'adnd2e' : 'd20'))
const chosen = ref<string[]>([])
watch(system, () => (chosen.value = []))

const nameOf = (id: string) => records.listings.find((each) => each.id === id)?.name

function create() {
  const party: StoredParty = {
    format: 'trailmark/party',
    version: FORMAT_VERSION,
    id: newId(),
    name: name.value.trim() || 'New party',
    system: system.value,
    ...(game.value === 'midnight' && { setting: 'midnight' }),
    // Its members were built under the table's rules, so it starts with those.
    ...(tableRules.value && { houseRules: tableRules.value }),
    members: chosen.value.map((characterId) => ({ characterId })),
  }
  records.commit(`Start ${party.name}`, [put('parties', party)])
  emit('close')
  navigation.go({ kind: 'party', id: party.id })
}

async function trySample() {
  const { addSampleParty } = await import('./add-sample')
  emit('close')
  addSampleParty(system.value)
}
</script>

<template>
  <ModalDialog title="New party" @close="emit('close')" @submit="create">
    <TextField v-model="name" label="Name" autofocus />
    <SegmentedField v-model="game" label="Game" :options="GAMES" />
    <fieldset class="stack">
      <legend class="muted small">Members. More can join at any time.</legend>
      <div v-if="chosen.length" class="row">
        <button
          v-for="id in chosen"
          :key="id"
          type="button"
          class="button small primary"
          :aria-label="`Leave out ${nameOf(id)}`"
          @click="chosen = chosen.filter((each) => each !== id)"
        >
          {{ nameOf(id) }}<X />
        </button>
      </div>
      <CharacterPicker :system :taken="chosen" @pick="chosen.push($event)" />
    </fieldset>
    <template #actions>
      <button type="button" class="button quiet" @click="trySample">Try a sample instead</button>
      <button class="button primary">Start the party</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
legend {
  margin-bottom: 4px;
}
</style>
