<script setup lang="ts">
import RemoveButton from '@/ui/RemoveButton.vue'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import { nameFromId } from '@shared/core/text'
import { computed } from 'vue'
import { useCharacter } from './context'

const props = defineProps<{ classes: readonly string[] }>()
const { character, edit, pick, drop } = useCharacter()

const option = (value: string) => ({ value, label: nameFromId(value) })
const others = computed(() =>
  props.classes.filter((id) => !character.value.classes.some((held) => held.id === id)),
)

const setClass = (index: number, id: string) =>
  edit('Change the class', (draft) => void (draft.classes[index]!.id = id))
const setLevel = (index: number, level: number) =>
  edit('Change the level', (draft) => void (draft.classes[index]!.level = level), { typing: true })
const add = (id: string) => pick(`Add the ${id} class`, (draft) => void draft.classes.push({ id, level: 1 }))
const remove = (index: number, id: string) =>
  drop(`Remove the ${id} class`, (draft) => void draft.classes.splice(index, 1))
</script>

<template>
  <div class="stack">
    <div v-for="(entry, index) in character.classes" :key="index" class="row class">
      <SelectField
        :label="index ? `Class ${index + 1}` : 'Class'"
        :options="[entry.id, ...others].sort().map(option)"
        :model-value="entry.id"
        @update:model-value="setClass(index, $event)"
      />
      <NumberField
        :label="`${nameFromId(entry.id)} level`"
        :min="1"
        :max="30"
        :model-value="entry.level"
        @update:model-value="setLevel(index, $event)"
      />
      <slot :entry :index />
      <RemoveButton
        v-if="character.classes.length > 1"
        :what="`the ${entry.id} class`"
        @click="remove(index, entry.id)"
      />
    </div>
    <div class="row">
      <SelectField
        label="Add a class"
        hide-label
        placeholder="Add a class…"
        :options="others.map(option)"
        @update:model-value="add"
      />
    </div>
  </div>
</template>

<style scoped>
.class {
  align-items: flex-end;
  gap: 8px 14px;
}
.class > :nth-child(2) {
  width: 104px;
}
.class > :first-child {
  width: 150px;
}
</style>
