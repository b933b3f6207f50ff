<script setup lang="ts">
import ModalDialog from '@/ui/ModalDialog.vue'
import TextField from '@/ui/TextField.vue'
import { ref } from 'vue'
import type { Objection } from '../sheet/context'

const props = defineProps<{ objection: Objection }>()
const emit = defineEmits<{ close: [] }>()
const note = ref('')

function waive() {
  if (!note.value.trim()) return
  props.objection.waive(note.value.trim())
  emit('close')
}
</script>

<template>
  <ModalDialog :title="objection.label" @close="$emit('close')" @submit="waive">
    <p>The rules do not allow this:</p>
    <p v-for="(problem, index) in objection.problems" :key="index" class="note warn">{{ problem.message }}</p>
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
