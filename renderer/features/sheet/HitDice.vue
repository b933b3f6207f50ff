<script setup lang="ts">
import NumberField from '@/ui/NumberField.vue'
import { nameFromId } from '@shared/core/text'
import { computed } from 'vue'
import { useCharacter } from './context'

/** A class's die, and the first and last levels at which it is rolled. Null for a class that has none. */
type DieOf = (id: string, index: number) => { sides: number; from: number; through: number } | null

const props = defineProps<{ dieOf: DieOf }>()
const { character, edit } = useCharacter()

const rows = computed(() =>
  character.value.classes.flatMap(({ id, level, hitDice = [] }, index) => {
    const die = props.dieOf(id, index)
    if (!die || level < die.from) return []
    const levels = Array.from({ length: Math.min(level, die.through) }, (_, below) => below + 1).slice(
      die.from - 1,
    )
    return { index, name: nameFromId(id), sides: die.sides, levels, hitDice }
  }),
)

const record = (index: number, level: number, face: number | null) =>
  edit('Change a hit die', (draft) => {
    const faces = (draft.classes[index]!.hitDice ??= [])
    while (faces.length < level) faces.push(null)
    faces[level - 1] = face
  })
</script>

<template>
  <details v-if="rows.length" class="card padded">
    <summary>Hit dice, as rolled</summary>
    <div class="stack dice">
      <p class="muted small">A die that is left empty counts as its average, rounded up.</p>
      <fieldset v-for="{ index, name, sides, levels, hitDice } in rows" :key="index">
        <legend>{{ name }}, d{{ sides }}</legend>
        <div class="row">
          <NumberField
            v-for="level in levels"
            :key="level"
            :model-value="hitDice[level - 1]"
            :label="`Level ${level}`"
            :placeholder="String(sides / 2 + 1)"
            :min="1"
            :max="sides"
            optional
            lazy
            @update:model-value="record(index, level, $event)"
            @clear="record(index, level, null)"
          />
        </div>
      </fieldset>
    </div>
  </details>
</template>

<style scoped>
.dice {
  margin-top: 8px;
}
</style>
