<script setup lang="ts">
// Any number of the options: ticks for a few, and a list to add from for many.
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Option } from '@shared/core/inputs'
import { vKeepFocus } from '@/ui/keep-focus'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { including, ticked } from './options'

const props = defineProps<{ label: string; hint?: string; options: Option[] }>()
const chosen = defineModel<string[]>({ required: true })

const MOST_TICKS = 8
const all = computed(() => chosen.value.reduce(including, props.options))
const isChosen = ({ value }: Option) => chosen.value.includes(value)
const set = (value: string, on: boolean) => (chosen.value = ticked(chosen.value, value, on))
</script>

<template>
  <fieldset v-keep-focus>
    <legend class="muted small">{{ label }}{{ hint ? `. ${hint}` : '' }}</legend>
    <div v-if="options.length <= MOST_TICKS" class="row ticks">
      <TickField
        v-for="each in all"
        :key="each.value"
        :label="each.label"
        :model-value="isChosen(each)"
        @update:model-value="set(each.value, $event)"
      />
    </div>
    <div v-else class="row">
      <button
        v-for="each in all.filter(isChosen)"
        :key="each.value"
        type="button"
        class="button small"
        :aria-label="`Remove ${each.label}`"
        @click="set(each.value, false)"
      >
        {{ each.label }} <X />
      </button>
      <SelectField
        :label="`${label}: add one`"
        hide-label
        placeholder="Add…"
        :options="all.filter((each) => !isChosen(each))"
        @update:model-value="set($event, true)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.ticks {
  gap: 2px 16px;
}
</style>
