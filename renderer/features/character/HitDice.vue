<script setup lang="ts">
import { useCharacter } from '@/features/character/context'
import NumberField from '@/ui/NumberField.vue'
import { classById } from '@shared/adnd2e/classes'
import { HIT_DICE } from '@shared/adnd2e/hit-points'
import { nameFromId } from '@shared/core/text'
import { computed } from 'vue'

const { character, edit } = useCharacter<'adnd2e'>()

const rows = computed(() =>
  character.value.classes.flatMap(({ id, level, hitDice = [] }, index) => {
    const known = classById(id)
    if (!known) return []
    const { sides, through } = HIT_DICE[known.group]
    return { index, name: nameFromId(id), sides, levels: Math.min(level, through), hitDice }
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
  <details class="card padded">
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
