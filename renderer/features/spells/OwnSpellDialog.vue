<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { saveOwnSpell } from '@shared/character/commands/spells'
import { casterIn } from '@shared/character/spell-lookup'
import { answer } from '@shared/core/answer'
import { parse } from '@shared/core/parse'
import { withFields, type Fields } from '@shared/core/plain-data'
import { formOf } from '@shared/house-rules/describe'
import { spellSchema } from '@shared/model/definitions/common'
import { ask, type FormField } from '@shared/model/form'
import { levelOn } from '@shared/model/spells/caster'
import ModalDialog from '@/ui/ModalDialog.vue'
import FormFields from '../forms/FormFields.vue'
import { useCharacter } from '../sheet/context'
import { useCasting } from './use-casting'

const props = defineProps<{ caster: string; id?: string }>()
const emit = defineEmits<{ close: [] }>()
const { content, game, run } = useCharacter()
const { now } = useCasting()

const { list, levels } = casterIn(now.value, props.caster)
const old = content.value.spell.get(props.id ?? '')
const lowest = levels[0]?.level ?? 1
const fields = formOf(game, 'spell', content.value).fields.flatMap((field): FormField[] =>
  field.name === 'levels'
    ? [ask.number('level', 'Level', lowest, 9)]
    : field.name === 'onList'
      ? []
      : [field],
)
const draft = shallowRef<Fields>({
  name: '',
  ...old,
  level: (old && levelOn(old, list)) ?? Math.max(1, lowest),
})
const refusal = ref('')

function save() {
  const { level, ...rest } = draft.value
  const made = answer(() => {
    const spell = { ...rest, levels: { ...old?.levels, [list!]: level } }
    const command = saveOwnSpell(props.caster, {
      ...parse(spellSchema.omit({ id: true }), spell, 'The spell'),
      id: props.id,
    })
    command(now.value)
    return command
  })
  if (!made.ok) return void (refusal.value = made.error.message)
  emit('close')
  run(made.value)
}
</script>

<template>
  <ModalDialog
    :title="old ? `Change ${old.name}` : 'A spell of your own'"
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
