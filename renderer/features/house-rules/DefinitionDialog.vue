<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { answer } from '@shared/core/answer'
import { same, withFields, type Fields } from '@shared/core/plain-data'
import { GAMES } from '@shared/games'
import { formOf } from '@shared/house-rules/describe'
import { withDefinition } from '@shared/house-rules/editing'
import type { System } from '@shared/model/character'
import type { Kind } from '@shared/model/definitions/content'
import type { HouseRules } from '@shared/model/house-rules'
import type { Setting } from '@shared/model/setting'
import ModalDialog from '@/ui/ModalDialog.vue'
import FormFields from '../forms/FormFields.vue'
import type { RulesEvents } from './editor'

const props = defineProps<{
  rules: HouseRules
  system: System
  setting?: Setting
  kind: Kind
  /** What the form starts with. */
  start: Fields
  /** That of the definition being changed. Absent for a new one. */
  oldId?: string
}>()
const emit = defineEmits<RulesEvents & { close: [] }>()

const game = GAMES[props.system]
const content = computed(() => game.content(props.rules, undefined, props.setting?.layer))
const draft = shallowRef(props.start)
const refusal = ref('')
watch(draft, () => (refusal.value = ''))

/** Escape is easily pressed by mistake. Cancel is not. */
function leave() {
  if (same(draft.value, props.start) || confirm('Leave this form? What you have entered in it is not kept.'))
    emit('close')
}

function save() {
  const { rules, system, kind, oldId, setting } = props
  const made = answer(() => withDefinition(rules, system, kind, draft.value, oldId, setting))
  refusal.value = made.ok ? '' : made.error.message
  if (made.ok) emit('change', `${oldId ? 'Change' : 'Add'} ${String(draft.value.name).trim()}`, made.value)
}
</script>

<template>
  <ModalDialog :title="oldId ? `Change ${start.name}` : `New ${kind}`" wide @close="leave" @submit="save">
    <FormFields
      :fields="formOf(game, kind, content).fields"
      :values="draft"
      :game
      :content
      @set="(name, value) => (draft = withFields(draft, { [name]: value }))"
    />
    <template #actions>
      <p v-if="refusal" class="note bad" role="alert">{{ refusal }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.note {
  flex-basis: 100%;
}
</style>
