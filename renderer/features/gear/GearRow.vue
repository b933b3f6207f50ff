<script setup lang="ts">
import RemoveButton from '@/ui/RemoveButton.vue'
import NumberField from '@/ui/NumberField.vue'
import TickField from '@/ui/TickField.vue'
import { capitalised } from '@shared/core/text'
import { weightOf } from '@shared/model/gear/carrying'
import { entryFor } from '@shared/character/shopping'
import type { Item } from '@shared/model/gear/item'
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { figuresText, QUALITY_NAMES, secretText } from './describe-item'
import { useItem } from './edit-item'
import ItemEditor from './ItemEditor.vue'

const props = defineProps<{ item: Item; index: number; open: boolean }>()
defineEmits<{ toggle: []; remove: [] }>()
const { character, set } = useItem(() => props.index)

const name = computed(() => props.item.name.trim() || 'Unnamed item')
const detail = computed(() => {
  const figures = figuresText(props.item, entryFor(props.item.id, character.value.system)?.weapon)
  return [capitalised(figures), props.item.note].filter(Boolean).join(' · ')
})
</script>

<template>
  <tr :class="{ chosen: open }">
    <th scope="row" class="name">
      {{ name }}
      <span
        v-if="item.quality && item.quality !== 'sound'"
        class="tag"
        :class="item.quality === 'unbreakable' ? 'good' : 'warn'"
        >{{ QUALITY_NAMES[item.quality] }}</span
      >
      <div v-if="detail" class="muted small">{{ detail }}</div>
      <span v-if="item.secret" class="tag secret">GM’s secret: {{ secretText(item) }}</span>
    </th>
    <td>
      <NumberField
        :model-value="item.quantity ?? 1"
        :label="`Number of ${name}`"
        :max="1_000_000"
        hide-label
        @update:model-value="set('number', { quantity: $event })"
      />
    </td>
    <td class="end" :class="{ muted: item.stowed }">{{ weightOf(item) }}</td>
    <td class="centre">
      <TickField
        v-if="['armor', 'shield', 'clothing'].includes(item.kind ?? '')"
        :model-value="item.worn"
        :label="`Wear ${name}`"
        hide-label
        @update:model-value="set('place', $event ? { worn: true, stowed: undefined } : { worn: false })"
      />
    </td>
    <td class="centre">
      <TickField
        :model-value="item.stowed"
        :label="`Stow ${name}`"
        hide-label
        @update:model-value="set('place', $event ? { stowed: true, worn: undefined } : { stowed: false })"
      />
    </td>
    <td class="end">
      <button
        type="button"
        class="button quiet"
        :aria-label="`Edit ${name}`"
        :aria-expanded="open"
        @click="$emit('toggle')"
      >
        <Pencil />
      </button>
      <RemoveButton :what="name" @click="$emit('remove')" />
    </td>
  </tr>
  <tr v-if="open">
    <td colspan="6"><ItemEditor :item :index /></td>
  </tr>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}
td > .field :deep(input.long) {
  width: 60px;
}
</style>
