<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { GAMES, SETTINGS } from '@shared/games'
import { SYSTEM_NAMES } from '@shared/model/describe'
import { FORMAT_VERSION } from '@shared/model/version'
import { sampleFor } from '@shared/party/samples'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { newId, put, stamp, type StoredParty } from '@/storage/tables'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import { useNavigation } from '../navigation/navigation'
import CharacterPicker from './CharacterPicker.vue'

const emit = defineEmits<{ close: [] }>()
const [records, navigation] = [useRecords(), useNavigation()]
const tableRules = useSetting('houseRules')

const OPTIONS = [
  ...Object.values(GAMES).map(({ system }) => ({
    value: system,
    label: SYSTEM_NAMES[system],
    system,
    setting: undefined,
  })),
  ...SETTINGS.map(({ id, name, system }) => ({ value: id, label: name, system, setting: id })),
]

const name = ref('')
const game = ref(OPTIONS[0]!.value)
const choice = computed(() => OPTIONS.find(({ value }) => value === game.value)!)
const system = computed(() => choice.value.system)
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
    ...(choice.value.setting && { setting: choice.value.setting }),
    // Its members were built under the table's rules, so it starts with those.
    ...(tableRules.value && { houseRules: tableRules.value }),
    formedAt: stamp(),
    hardship: true,
    journey: { conditions: { season: 'summer' } },
    members: chosen.value.map((characterId) => ({ characterId })),
  }
  records.commit(`Start ${party.name}`, [put('parties', party)])
  emit('close')
  navigation.go({ kind: 'party', id: party.id })
}

async function trySample() {
  const { addSampleParty } = await import('./add-sample')
  emit('close')
  addSampleParty(system.value, choice.value.setting)
}
</script>

<template>
  <ModalDialog title="New party" @close="emit('close')" @submit="create">
    <TextField v-model="name" label="Name" autofocus />
    <SegmentedField v-model="game" label="Game" :options="OPTIONS" />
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
      <button v-if="sampleFor(choice)" type="button" class="button quiet" @click="trySample">
        Try a sample instead
      </button>
      <button class="button primary">Start the party</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
legend {
  margin-bottom: 4px;
}
</style>
