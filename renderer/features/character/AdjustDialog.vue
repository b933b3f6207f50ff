<script setup lang="ts">
import { computed, ref } from 'vue'
import { addAdjustment, dropAdjustment } from '@shared/character/commands/exceptions'
import type { Explained } from '@shared/core/explained'
import { signed } from '@shared/core/text'
import ModalDialog from '@/ui/ModalDialog.vue'
import NumberField from '@/ui/NumberField.vue'
import TextField from '@/ui/TextField.vue'
import { SCREENS } from '../games'
import { useCharacter } from '../sheet/context'

const props = defineProps<{ number: Explained; label: string }>()
const emit = defineEmits<{ close: [] }>()
const { character, run } = useCharacter()

const amount = ref<number>()
const reason = ref('')
const ready = computed(() => Boolean(amount.value && reason.value.trim()))
const { key, itemKey = key! } = props.number
const existing = computed(() =>
  (character.value.adjustments ?? []).filter(({ on }) => on === key || on === itemKey),
)

function add() {
  if (!ready.value) return
  run(addAdjustment(props.label, { on: itemKey, amount: amount.value!, reason: reason.value.trim() }))
  emit('close')
}
</script>

<template>
  <ModalDialog :title="`Adjust ${label}`" @close="$emit('close')" @submit="add">
    <p class="muted">
      It shows as one more line of the sum, and stays until you remove it. What comes with an item, a spell or
      a condition is better put there. {{ SCREENS[character.system].adjustingHint }}
    </p>
    <div v-for="(each, place) in existing" :key="place" class="note row">
      <span class="grow">{{ signed(each.amount) }} {{ each.reason }}</span>
      <button
        type="button"
        class="button small"
        :aria-label="`Remove ${each.reason}`"
        @click="run(dropAdjustment(each))"
      >
        Remove
      </button>
    </div>
    <div class="row entry">
      <NumberField v-model="amount" label="Amount" :min="-10000" :max="10000" autofocus />
      <TextField v-model="reason" class="grow" label="Reason" placeholder="A boon from the GM" />
    </div>
    <template #actions>
      <button type="button" class="button" @click="$emit('close')">Cancel</button>
      <button class="button primary" :disabled="!ready">Add the adjustment</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.entry {
  align-items: flex-start;
}
</style>
