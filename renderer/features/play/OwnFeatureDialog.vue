<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { saveOwnFeature } from '@shared/character/commands/own-feature'
import { answer } from '@shared/core/answer'
import { withFields, type Fields } from '@shared/core/plain-data'
import { editing } from '@shared/games'
import { asEdited, formOf } from '@shared/house-rules/describe'
import ModalDialog from '@/ui/ModalDialog.vue'
import FormFields from '../forms/FormFields.vue'
import { useCharacter } from '../sheet/context'

/** With no `id`, it makes a new one. */
const props = defineProps<{ id?: string }>()
const emit = defineEmits<{ close: [] }>()
const { character, rules, content, game, run } = useCharacter()

const ASKED = ['name', 'text', 'uses', 'bonuses', 'inUse', 'duration']
const fields = formOf(game, 'feature', content.value).fields.filter(({ name }) => ASKED.includes(name))

const old = content.value.feature.get(props.id ?? '')
const draft = shallowRef<Fields>(old ? asEdited('feature', old) : {})
const refusal = ref('')

function save() {
  const command = saveOwnFeature(draft.value, props.id)
  const tried = answer(() => command(editing(character.value, rules.value)))
  refusal.value = tried.ok ? '' : tried.error.message
  if (tried.ok && run(command)) emit('close')
}
</script>

<template>
  <ModalDialog
    :title="old ? `Change ${old.name}` : 'A feature of your own'"
    wide
    @close="emit('close')"
    @submit="save"
  >
    <FormFields
      :fields
      :values="draft"
      :game
      :content
      @set="(name, value) => (draft = withFields(draft, { [name]: value }))"
    />
    <template #actions>
      <p v-if="refusal" class="note bad grow" role="alert">{{ refusal }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary">Save</button>
    </template>
  </ModalDialog>
</template>
