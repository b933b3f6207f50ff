<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Prerequisite } from '@shared/core/prerequisites'
import type { Content } from '@shared/model/definitions/content'
import type { NeedKind } from '@shared/model/form'
import type { Game } from '@shared/model/game'
import SegmentedField from '@/ui/SegmentedField.vue'
import { blankNeed } from './needs'
import PrerequisiteNeed from './PrerequisiteNeed.vue'
import RowList from './RowList.vue'

type Group = Extract<Prerequisite, { all: unknown } | { any: unknown }>

const props = withDefaults(
  defineProps<{ needs: NeedKind[]; game: Game; content: Content; depth?: number }>(),
  {
    depth: 0,
  },
)
const group = defineModel<Group>({ required: true })

const DEEPEST = 3
const MODES = [
  { value: 'all', label: 'All of these' },
  { value: 'any', label: 'Any one of these' },
] as const

const groupOf = (mode: 'all' | 'any', parts: Prerequisite[]): Group =>
  mode === 'all' ? { all: parts } : { any: parts }

const mode = computed({
  get: () => ('all' in group.value ? 'all' : 'any'),
  set: (next) => (group.value = groupOf(next, parts.value)),
})
const parts = computed<Prerequisite[]>({
  get: () => ('all' in group.value ? group.value.all : group.value.any),
  set: (next) => (group.value = groupOf(mode.value, next)),
})
const blank = computed<Prerequisite>(() => blankNeed(props.needs[0]!, props.game, props.content))

/** A group is only of use when it differs from the one around it. */
const addGroup = () =>
  (parts.value = [...parts.value, groupOf(mode.value === 'all' ? 'any' : 'all', [blank.value])])
</script>

<template>
  <div class="stack" :class="{ nested: depth }">
    <SegmentedField
      v-if="depth || parts.length > 1"
      v-model="mode"
      class="mode"
      label="How many are needed"
      hide-label
      :options="MODES"
    />
    <RowList v-model="parts" noun="prerequisite" :blank>
      <template #default="{ row, update }">
        <PrerequisiteGroup
          v-if="'all' in row || 'any' in row"
          :model-value="row"
          :needs
          :game
          :content
          :depth="depth + 1"
          @update:model-value="update"
        />
        <PrerequisiteNeed v-else :model-value="row" :needs :game :content @update:model-value="update" />
      </template>
      <template #more>
        <button v-if="depth < DEEPEST && parts.length" type="button" class="button small" @click="addGroup">
          <Plus /> Add a group
        </button>
      </template>
    </RowList>
  </div>
</template>

<style scoped>
.mode {
  align-self: flex-start;
}
.nested {
  flex: 1;
  padding: 10px;
  border: 1px solid var(--rule);
  border-left: 3px solid var(--green-soft);
  border-radius: var(--radius);
}
</style>
