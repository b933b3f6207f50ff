<script setup lang="ts">
import { computed, ref } from 'vue'
import { afterRemedy, remedyFor, waive } from '@shared/character/commands/exceptions'
import type { Command } from '@shared/model/command'
import ModalDialog from '@/ui/ModalDialog.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter, type Objection } from '../sheet/context'

const props = defineProps<{ objection: Objection }>()
const emit = defineEmits<{ close: [] }>()
const { character, run } = useCharacter()
const note = ref('')

const remedies = computed(() => {
  const all = props.objection.command
    ? props.objection.problems.flatMap((each) => remedyFor(each, character.value) ?? [])
    : []
  return all.filter(({ label }, place) => all.findIndex((each) => each.label === label) === place)
})

/** It closes first, since what is left to object to opens it again. */
function settle(command: Command) {
  emit('close')
  run(command)
}

function waiveAll() {
  const { problems, command } = props.objection
  if (note.value.trim()) settle(waive(problems, note.value.trim(), command))
}
</script>

<template>
  <ModalDialog :title="objection.label" @close="$emit('close')" @submit="waiveAll">
    <p>The rules do not allow this:</p>
    <p v-for="(problem, index) in objection.problems" :key="index" class="note warn">{{ problem.message }}</p>
    <div v-if="remedies.length" class="row">
      <button
        v-for="{ label, command } in remedies"
        :key="label"
        type="button"
        class="button"
        @click="settle(afterRemedy(command, objection.command!))"
      >
        {{ label }}, and go on
      </button>
    </div>
    <TextField
      v-model="note"
      label="To waive the rule, say why"
      placeholder="The GM allows it"
      hint="The note shows on the sheet."
      autofocus
    />
    <template #actions>
      <button type="button" class="button" @click="$emit('close')">Cancel</button>
      <button class="button primary" :disabled="!note.trim()">Waive the rule</button>
    </template>
  </ModalDialog>
</template>
