<script setup lang="ts">
import { addClass, dropClass, setClass, setLevel } from '@shared/character/commands/classes'
import { nameIn } from '@shared/model/definitions/content'
import { optionsIn } from '@shared/model/form'
import NumberField from '@/ui/NumberField.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import { including } from '../forms/options'
import { useCharacter } from './context'

const { character, content, run } = useCharacter()

const nameOf = (id: string) => nameIn(content.value, 'class', id)
/** The classes that the character does not have, and this one. */
const classesBut = (own?: string) =>
  including(optionsIn(content.value, 'class'), own).filter(
    ({ value }) => value === own || !character.value.classes.some(({ id }) => id === value),
  )
</script>

<template>
  <div class="stack">
    <div v-for="(entry, index) in character.classes" :key="index" class="row class">
      <SelectField
        :label="index ? `Class ${index + 1}` : 'Class'"
        :options="classesBut(entry.id)"
        :model-value="entry.id"
        @update:model-value="run(setClass(index, $event))"
      />
      <NumberField
        :label="`${nameOf(entry.id)} level`"
        :min="1"
        :max="30"
        :model-value="entry.level"
        @update:model-value="run(setLevel(index, $event))"
      />
      <slot :entry :index />
      <RemoveButton
        v-if="character.classes.length > 1"
        :what="`the ${nameOf(entry.id).toLowerCase()} class`"
        @click="run(dropClass(index))"
      />
    </div>
    <div class="row">
      <SelectField
        label="Add a class"
        hide-label
        placeholder="Add a class…"
        :options="classesBut()"
        @update:model-value="run(addClass($event))"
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
