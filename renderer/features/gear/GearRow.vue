<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import {
  dropItem,
  isWearable,
  setQuantity,
  spendCharge,
  stowItem,
  wearItem,
} from '@shared/character/commands/gear'
import { plural } from '@shared/core/text'
import { isAtHand, weightOf } from '@shared/model/gear/carrying'
import type { Item } from '@shared/model/gear/item'
import NumberField from '@/ui/NumberField.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import TickField from '@/ui/TickField.vue'
import { useCharacter } from '../sheet/context'
import { itemInWords, QUALITY_NAMES, secretInWords } from './describe-item'
import ItemEditor from './ItemEditor.vue'

const props = defineProps<{ item: Item; open: boolean }>()
defineEmits<{ toggle: [] }>()
const { character, content, game, rules, run, roll } = useCharacter()

const uid = props.item.uid!
const name = computed(() => props.item.name.trim() || 'Unnamed item')
const detail = computed(() => itemInWords(props.item, game, content.value))
const doubt = computed(() => game.gear.doubtAbout(props.item, content.value))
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
      <span v-if="game.gear.isUntrainedWith?.(item, character, rules)" class="tag warn">Not proficient</span>
      <div v-if="detail" class="muted small">{{ detail }}</div>
      <span v-if="item.secret" class="tag secret">GM’s secret: {{ secretInWords(item, game, content) }}</span>
      <button v-if="doubt && !open" type="button" class="tag warn" @click="$emit('toggle')">
        {{ doubt }}
      </button>
      <div v-if="item.charges !== undefined" class="row small">
        {{ plural(item.charges, 'charge') }} left
        <button
          type="button"
          class="button small"
          :aria-label="`Use a charge of ${name}`"
          :disabled="!item.charges"
          @click="run(spendCharge(uid))"
        >
          Use one
        </button>
      </div>
      <button
        v-if="content.item.get(item.id ?? '')?.potion && isAtHand(item)"
        type="button"
        class="button small"
        :aria-label="`Drink ${name}`"
        @click="roll(game.gear.drinking, { id: item.id })"
      >
        Drink
      </button>
    </th>
    <td>
      <NumberField
        :model-value="item.quantity ?? 1"
        :label="`Number of ${name}`"
        :max="1_000_000"
        hide-label
        @update:model-value="run(setQuantity(uid, $event))"
      />
    </td>
    <td class="end pounds" :class="{ muted: item.stowed }">{{ weightOf(item) }}</td>
    <td class="centre">
      <TickField
        v-if="isWearable(item, content)"
        :model-value="item.worn"
        :label="`Wear ${name}`"
        hide-label
        @update:model-value="run(wearItem(uid, $event))"
      />
    </td>
    <td class="centre">
      <TickField
        :model-value="item.stowed"
        :label="`Stow ${name}`"
        hide-label
        @update:model-value="run(stowItem(uid, $event))"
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
      <RemoveButton :what="name" @click="run(dropItem(uid))" />
    </td>
  </tr>
  <tr v-if="open">
    <td colspan="6"><ItemEditor :item /></td>
  </tr>
</template>

<style scoped>
.name {
  min-width: 110px;
  overflow-wrap: anywhere;
}
td > .field :deep(input.long) {
  width: 60px;
}
@container pane (width < 480px) {
  .pounds {
    display: none;
  }
  td > .field :deep(input.long) {
    width: 46px;
  }
  .end .button {
    padding-inline: 4px;
  }
}
</style>
