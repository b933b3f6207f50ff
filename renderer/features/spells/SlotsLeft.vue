<script setup lang="ts">
// For a caster who prepares nothing: what is left of a level's slots, or with no level of its energy.
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { regainSlot } from '@shared/character/commands/casting'
import type { Spellcasting, SpellLevel } from '@shared/model/spells/spellcasting'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import SlotPips from '@/ui/SlotPips.vue'
import { useCharacter } from '../sheet/context'

const props = defineProps<{ casting: Spellcasting; slots?: SpellLevel }>()
const { run } = useCharacter()

const spent = computed(() => (props.slots ?? props.casting.energy!).spent)
const left = computed(() => (props.slots?.room ?? props.casting.energy!.total.value) - spent.value)
</script>

<template>
  <span class="row left">
    <button
      v-if="spent"
      type="button"
      class="button quiet small"
      data-repeats
      :aria-label="slots ? `Regain a slot of level ${slots.level}` : 'Regain a point of spell energy'"
      title="Regain one"
      @click="run(regainSlot(casting.class, slots?.level ?? 'energy'))"
    >
      <Undo2 />
    </button>
    <SlotPips
      v-if="slots"
      :label="`${Math.max(0, left)} of ${slots.room} slots left`"
      :filled="Math.max(0, left)"
      :open="Math.min(spent, slots.room)"
    />
    <span v-else class="small">
      <span class="muted">Spell energy {{ Math.max(0, left) }} of </span>
      <ExplainedNumber :number="casting.energy!.total" label="Spell energy" />
    </span>
    <span v-if="!slots && casting.energy!.damage" class="tag warn" title="Spell damage, until a rest">
      −{{ casting.energy!.damage }} Con
    </span>
  </span>
</template>

<style scoped>
.left {
  flex-wrap: nowrap;
  gap: 4px;
}
</style>
