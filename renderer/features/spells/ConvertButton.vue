<script setup lang="ts">
// Casts a cure or a summoning in place of a prepared spell.
import { computed } from 'vue'
import { casterIn } from '@shared/character/spell-lookup'
import { conversionsOf, spellsToGiveUp } from '@shared/model/spells/offers'
import type { Spellcasting } from '@shared/model/spells/spellcasting'
import { useCasting } from './use-casting'

const props = defineProps<{ casting: Spellcasting; level: number }>()
const { now, start } = useCasting()

const spells = computed(() =>
  spellsToGiveUp(props.casting, props.level).length
    ? conversionsOf(casterIn(now.value, props.casting.class), now.value.content)
        .filter(({ level }) => level === props.level)
        .map(({ spell }) => spell)
    : [],
)
</script>

<template>
  <button
    v-for="{ id, name } in spells"
    :key="id"
    type="button"
    class="link small"
    :aria-label="`${name}, in place of a prepared spell`"
    :title="`${name}, in place of a prepared spell`"
    @click="start({ caster: casting.class, instead: id })"
  >
    {{ name.split(/[ ,]/)[0] }}
  </button>
</template>
