<script setup lang="ts">
import { plural } from '@shared/core/text'
import type { PreviewRow } from '@shared/files/merging/preview'
import { computed, useId } from 'vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TickField from '@/ui/TickField.vue'

const props = defineProps<{ row: PreviewRow }>()
defineEmits<{ choose: [key: string, answer: string] }>()

const OUTCOMES = {
  new: 'New',
  unbinned: 'Back from the bin',
  update: 'Update',
  older: 'Older copy',
  same: 'No change',
  skipped: 'Left out',
}
const MATCHES = [
  { value: 'update', label: 'Update that one' },
  { value: 'new', label: 'Add as new' },
]
const AGES = [
  { value: 'stay', label: 'Keep mine' },
  { value: 'back', label: 'Go back to it' },
]
const SIDES = [
  ['mine', 'Keep mine'],
  ['file', 'Take the file’s'],
] as const

const group = useId()
const changes = computed(() => props.row.differences.filter(({ ask }) => !ask))
const questions = computed(() => props.row.differences.filter(({ ask }) => ask))
</script>

<template>
  <li class="import-row stack">
    <div class="row">
      <TickField
        v-if="row.tickKey"
        :model-value="row.outcome !== 'skipped'"
        :label="`Import ${row.name}`"
        hide-label
        @update:model-value="$emit('choose', row.tickKey, $event ? 'take' : 'skip')"
      />
      <p class="grow" :class="{ muted: row.outcome === 'skipped' }">
        <strong>{{ row.name }}</strong> <span class="muted small line">{{ row.line }}</span>
      </p>
      <span class="tag" :class="{ good: row.outcome === 'new', warn: row.outcome === 'update' }">{{
        OUTCOMES[row.outcome]
      }}</span>
    </div>
    <div v-if="row.namesake" class="row spread">
      <p class="small grow">You already have one called {{ row.namesake }}.</p>
      <SegmentedField
        :model-value="row.outcome === 'new' ? 'new' : 'update'"
        :label="`Is this the same ${row.namesake}?`"
        hide-label
        :options="MATCHES"
        @update:model-value="$emit('choose', row.key, $event)"
      />
    </div>
    <div v-if="row.older" class="row spread">
      <p class="small grow">This copy is older than yours, which already has all of its changes.</p>
      <SegmentedField
        :model-value="changes.length ? 'back' : 'stay'"
        :label="`Go back to the older ${row.name}?`"
        hide-label
        :options="AGES"
        @update:model-value="$emit('choose', row.key, $event)"
      />
    </div>
    <ul v-if="changes.length || row.entries" class="changes small">
      <li v-for="{ key, label, change } in changes" :key>
        <span v-if="label" class="muted">{{ label }}: </span>{{ change }}
      </li>
      <li v-if="row.entries">{{ plural(row.entries, 'roll or note', 'rolls and notes') }} on record</li>
    </ul>
    <fieldset v-for="(question, index) in questions" :key="question.key" class="question small">
      <legend>
        <strong>{{ question.label }}</strong>
      </legend>
      <label v-for="[side, action] in SIDES" :key="side">
        <input
          type="radio"
          :name="group + index"
          :checked="question.side === side"
          @change="$emit('choose', question.key, side)"
        />
        <span
          ><span class="muted">{{ action }}: </span>{{ question[side] }}</span
        >
      </label>
    </fieldset>
    <div v-if="row.otherRules?.length" class="note warn small">
      <strong>Made under other house rules</strong>, so its sender may see other numbers. A pack of the GM’s
      rules puts that right.
      <ul class="changes">
        <li v-for="rule in row.otherRules" :key="rule">{{ rule }}</li>
      </ul>
    </div>
  </li>
</template>

<style scoped>
.import-row {
  gap: 6px;
  padding: 9px 14px;
}
.import-row + .import-row {
  border-top: 1px solid var(--rule);
}
.line {
  margin-left: 6px;
}
.changes {
  padding-left: 18px;
  list-style: disc;
}
.question {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 6px;
}
.question legend {
  margin-bottom: 3px;
}
.question label {
  display: flex;
  gap: 8px;
  padding: 6px 10px;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  cursor: pointer;
}
.question label:has(:checked) {
  border-color: var(--green);
  background: var(--good);
}
</style>
