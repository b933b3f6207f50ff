<script setup lang="ts">
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { notify } from '@/ui/notices'
import { moveToBin } from '../navigation/bin'
import { useNavigation } from '../navigation/navigation'
import ScreenLayout from '../layout/ScreenLayout.vue'
import { useCharacters } from '@/storage/characters'

const props = defineProps<{ id: string }>()
const [records, characters, navigation] = [useRecords(), useCharacters(), useNavigation()]

async function exportRaw() {
  const saved = await host.saveFile(
    'Damaged character.json',
    JSON.stringify(records.get('characters', props.id), null, 2),
  )
  if (saved) notify(`Saved ${saved}.`)
}
</script>

<template>
  <ScreenLayout
    title="This character cannot be opened"
    subtitle="It is set aside as it is. Your other characters are not affected."
  >
    <p class="note bad">{{ characters.faultOf(id) }}</p>
    <p>
      Export it, mend that field in a text editor and import the file, or restore the character from a backup.
    </p>
    <div class="row">
      <button class="button primary" @click="exportRaw">Export the raw record</button>
      <button class="button" @click="navigation.go({ kind: 'backups' })">Open the backups</button>
      <button class="button danger" @click="moveToBin('characters', id)">Delete</button>
    </div>
  </ScreenLayout>
</template>
