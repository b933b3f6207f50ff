<script setup lang="ts">
import ModalDialog from '@/ui/ModalDialog.vue'
import NumberField from '@/ui/NumberField.vue'
import TextField from '@/ui/TextField.vue'
import { signed } from '@shared/core/text'
import { computed, ref } from 'vue'
import { useCharacter } from '../sheet/context'

const props = defineProps<{ numberKey: string; label: string }>()
const emit = defineEmits<{ close: [] }>()
const { character, edit } = useCharacter()

const amount = ref<number>()
const reason = ref('')
const ready = computed(() => Boolean(amount.value && reason.value.trim()))
const existing = computed(() =>
  (character.value.adjustments ?? [])
    .map((adjustment, index) => ({ ...adjustment, index }))
    .filter(({ on }) => on === props.numberKey),
)

function add() {
  if (!ready.value) return
  const adjustment = { on: props.numberKey, amount: amount.value!, reason: reason.value.trim() }
  edit(`Adjust ${props.label}`, (draft) => void (draft.adjustments ??= []).push(adjustment))
  emit('close')
}

const remove = (index: number) =>
  edit(`Remove an adjustment of ${props.label}`, (draft) => void draft.adjustments?.splice(index, 1))
</script>

<template>
  <ModalDialog :title="`Adjust ${label}`" @close="$emit('close')" @submit="add">
    <p class="muted">
      For magic items and the like. It shows as one more line of the sum.
      <template v-if="character.system === 'adnd2e'">A better AC, THAC0 or save is a lower number.</template>
    </p>
    <div v-for="each in existing" :key="each.index" class="note row">
      <span class="grow">{{ signed(each.amount) }} {{ each.reason }}</span>
      <button
        type="button"
        class="button small"
        :aria-label="`Remove ${each.reason}`"
        @click="remove(each.index)"
      >
        Remove
      </button>
    </div>
    <div class="row entry">
      <NumberField v-model="amount" label="Amount" :min="-10000" :max="10000" autofocus />
      <TextField v-model="reason" class="grow" label="Reason" placeholder="Ring of protection" />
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
