<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { notifyFailure } from '@/ui/notices'
import { computed, ref, watch } from 'vue'
import { useCharacters } from '@/storage/characters'
import { moveToBin } from '../navigation/bin'
import { useNavigation } from '../navigation/navigation'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { faultInParty } from './context'
import PartyDesk from './PartyDesk.vue'

const props = defineProps<{ id: string }>()
const [records, characters, navigation] = [useRecords(), useCharacters(), useNavigation()]

const record = computed(() => records.get('parties', props.id))
const fault = computed(() => record.value && faultInParty(record.value))
const ready = ref(false)

watch(
  () => (fault.value ? undefined : record.value?.members),
  async (members = []) => {
    await characters.load(members.map(({ characterId }) => characterId)).catch(notifyFailure)
    ready.value = true
  },
  { immediate: true },
)
records.loadEntries('partyId', props.id).catch(notifyFailure)

// An undo can take the party away.
watch(record, (party) => party || navigation.go({ kind: 'home' }), { immediate: true })
</script>

<template>
  <ScreenLayout
    v-if="fault"
    title="This party cannot be opened"
    subtitle="It is set aside as it is. Its characters are not affected."
  >
    <p class="note bad">{{ fault }}</p>
    <div class="row">
      <button class="button primary" @click="navigation.go({ kind: 'backups' })">Open the backups</button>
      <button class="button danger" @click="moveToBin('parties', id)">Delete</button>
    </div>
  </ScreenLayout>
  <PartyDesk v-else-if="record && ready" :id />
</template>
