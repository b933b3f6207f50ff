<script setup lang="ts">
import { ClipboardPaste, FileUp } from '@lucide/vue'
import { SPREADSHEET_TEMPLATE } from '@shared/files/template'
import type { IncomingFile } from '@shared/host/types'
import { nextTick, ref, useTemplateRef } from 'vue'
import { host } from '@/host'
import { causeOf } from './in-worker'

defineProps<{ first: boolean }>()
const emit = defineEmits<{ add: [file: IncomingFile] }>()

const pasting = ref(false)
const message = ref('')
const box = useTemplateRef('box')
const pasteButton = useTemplateRef('pasteButton')

async function togglePasting() {
  pasting.value = !pasting.value
  await nextTick()
  box.value?.focus()
}

function read(text: string) {
  if (!text.trim()) return
  emit('add', { name: 'Pasted rows', bytes: new TextEncoder().encode(text) })
  pasting.value = false
  pasteButton.value?.focus()
}

/** A paste into the empty box is read at once: drawing thousands of rows in it would hold up the window. */
function onPaste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (box.value?.value || !text.trim().includes('\n')) return
  event.preventDefault()
  read(text)
}

async function saveTemplate() {
  try {
    const saved = await host.saveFile('Trailmark roster.csv', SPREADSHEET_TEMPLATE)
    message.value = saved ? `Saved ${saved}. Fill it in, and open it here.` : ''
  } catch (error) {
    message.value = `The template was not saved. ${causeOf(error)}`
  }
}
</script>

<template>
  <div class="stack" :class="{ first }">
    <template v-if="first">
      <h3>Drop files here</h3>
      <p class="muted">
        Trailmark’s own JSON and PDF files, a spreadsheet (.xlsx, CSV or TSV), a PCGen character (.pcg), or a
        Roll20 AD&amp;D 2E export. You see what will change before anything does.
      </p>
    </template>
    <div class="row">
      <button
        type="button"
        class="button"
        :class="{ primary: first, small: !first }"
        @click="host.chooseFiles()"
      >
        <FileUp /> {{ first ? 'Choose files' : 'Add files' }}
      </button>
      <button
        ref="pasteButton"
        type="button"
        class="button"
        :class="{ small: !first }"
        :aria-expanded="pasting"
        @click="togglePasting"
      >
        <ClipboardPaste /> Paste rows
      </button>
      <button type="button" class="button quiet" :class="{ small: !first }" @click="saveTemplate">
        Save a spreadsheet template
      </button>
    </div>
    <div v-if="pasting" class="stack paste">
      <label class="field">
        <span class="label">Rows copied from a spreadsheet, with its header row</span>
        <textarea ref="box" spellcheck="false" wrap="off" @paste="onPaste" />
      </label>
      <button type="button" class="button" @click="read(box?.value ?? '')">Read the rows</button>
    </div>
    <p class="small" :class="{ 'visually-hidden': !message }" role="status">{{ message }}</p>
  </div>
</template>

<style scoped>
.first {
  align-items: center;
  padding: 28px 24px;
  border: 1px dashed var(--edge);
  border-radius: 10px;
  text-align: center;
}
.first > .muted {
  max-width: 520px;
  text-wrap: balance;
}
.first > .row {
  justify-content: center;
}
.paste {
  align-self: stretch;
  text-align: left;
}
.paste textarea {
  max-height: 10lh;
}
.paste .button {
  align-self: flex-end;
}
</style>
