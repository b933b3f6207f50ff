<script setup lang="ts">
import { computed } from 'vue'
import { setHitDie } from '@shared/character/commands/classes'
import NumberField from '@/ui/NumberField.vue'
import { useCharacter } from './context'

const { character, content, game, run } = useCharacter()

/** Each class with the levels at which its die is rolled. */
const rows = computed(() =>
  character.value.classes.flatMap(({ id, level, hitDice = [] }, index) => {
    const { name, hitDie: sides } = content.value.class.get(id) ?? {}
    const levels = Array.from({ length: level }, (_, below) => below + 1).filter((each) =>
      game.levelling.hitDieAt(character.value, content.value, id, each),
    )
    return sides && levels.length ? { index, name, sides, levels, hitDice } : []
  }),
)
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
            :placeholder="String(Math.floor(sides / 2) + 1)"
            :min="1"
            :max="sides"
            optional
            lazy
            @update:model-value="run(setHitDie(index, level, $event))"
            @clear="run(setHitDie(index, level, null))"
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
