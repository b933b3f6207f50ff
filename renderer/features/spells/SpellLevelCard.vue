<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import type { Spellcasting, SpellLevel } from '@shared/model/spells/spellcasting'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { useCharacter } from '../sheet/context'
import ConvertButton from './ConvertButton.vue'
import SlotsLeft from './SlotsLeft.vue'
import SpellLine from './SpellLine.vue'
import SpellPicker from './SpellPicker.vue'

defineProps<{ casting: Spellcasting; slots: SpellLevel }>()
defineEmits<{ edit: [id: string] }>()
const { character } = useCharacter()
const picking = ref(false)
</script>

<template>
  <div class="card" role="group" :aria-label="`Level ${slots.level} ${casting.name.toLowerCase()} spells`">
    <div class="row heading">
      <h3>Level {{ slots.level }}</h3>
      <span v-if="slots.dc">
        <span class="muted">DC </span>
        <ExplainedNumber :number="slots.dc" :label="`DC at level ${slots.level}`" />
      </span>
      <span v-if="!slots.takesEnergy">
        <span v-if="casting.style !== 'known'" class="muted">{{ slots.prepared }} prepared of </span>
        <ExplainedNumber :number="slots.total" :label="`Level ${slots.level} slots`" />
        <span v-if="casting.style === 'known'" class="muted"> a day</span>
        <span v-if="slots.reserved" class="muted">
          {{ slots.reserved.apart ? ' + 1' : ', with 1' }} for {{ slots.reserved.for }}
        </span>
      </span>
      <span v-if="slots.known !== undefined" class="muted">
        {{ slots.held }} {{ casting.style === 'known' ? 'known of' : 'in the book, at most' }}
        {{ slots.known }}
      </span>
      <span class="grow" />
      <template v-if="!character.draft">
        <SlotsLeft v-if="casting.style === 'known' && !slots.takesEnergy" :casting :slots />
        <ConvertButton :casting :level="slots.level" />
      </template>
      <button
        type="button"
        class="button small"
        :aria-label="`Add level ${slots.level} spells`"
        :aria-expanded="picking"
        @click="picking = !picking"
      >
        <Plus /> Add
      </button>
    </div>
    <SpellPicker v-if="picking" :casting :slots @close="picking = false" />
    <ul v-if="slots.spells.length" class="plain">
      <SpellLine v-for="row in slots.spells" :key="row.uid" :casting :row @edit="$emit('edit', row.id!)" />
    </ul>
  </div>
</template>

<style scoped>
.heading {
  gap: 6px 16px;
  padding: 8px 14px;
}
</style>
