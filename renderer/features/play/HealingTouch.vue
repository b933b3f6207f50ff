<script setup lang="ts">
// Spends points of a feature, and heals by as many, in one step of Undo.
import { computed, ref } from 'vue'
import { heal } from '@shared/character/commands/health'
import { useFeature } from '@shared/character/commands/ongoing'
import { plural } from '@shared/core/text'
import type { Command } from '@shared/model/command'
import { displayName } from '@shared/model/describe'
import type { FeatureRow } from '@shared/model/sheet'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { put } from '@/storage/tables'
import SelectField from '@/ui/SelectField.vue'
import { notifyWithUndo } from '../navigation/undoing'
import { useCharacter } from '../sheet/context'
import { useFellows } from '../sheet/fellows'

const props = defineProps<{ row: FeatureRow; points: number; disabled: boolean }>()
const { character, run } = useCharacter()
const [characters, fellows] = [useCharacters(), useFellows()]

const STRANGER = 'stranger'
const whom = ref(character.value.id)
const options = computed(() => [
  ...fellows.value.map((each, place) => ({ value: each.id, label: place ? displayName(each) : 'Self' })),
  { value: STRANGER, label: 'Another' },
])

function use() {
  const { row, points } = props
  const spending = useFeature(row.id, points)
  if (whom.value === STRANGER) return run(spending)
  const spent = characters.tried(character.value.id, spending)
  if (!spent) return
  const isSelf = whom.value === character.value.id
  const healing: Command = (now) => heal(points)(isSelf ? { ...now, character: spent.character } : now)
  const healed = characters.tried(whom.value, healing)
  if (!healed) return
  useRecords().commit(
    spent.label,
    [...(isSelf ? [] : [spent]), healed].map((edit) => put('characters', edit.character)),
  )
  notifyWithUndo(
    healed.told ??
      `${row.name} heals ${displayName(healed.character)} by up to ${plural(points, 'hit point')}.`,
  )
}
</script>

<template>
  <SelectField
    v-if="row.heals === 'anyone'"
    v-model="whom"
    class="whom"
    :label="`Whom ${row.name} heals`"
    hide-label
    :options
  />
  <button class="button small" :aria-label="`Use ${row.name}`" :disabled @click="use">Use</button>
</template>

<style scoped>
.whom {
  max-width: 84px;
}
</style>
