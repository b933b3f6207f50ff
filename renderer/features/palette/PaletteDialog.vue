<script setup lang="ts">
import { useRecords } from '@/storage/records'
import ModalDialog from '@/ui/ModalDialog.vue'
import { computed, nextTick, ref, useId, watch } from 'vue'
import { usePaletteSearch, type Finding } from './search'

const emit = defineEmits<{ close: [] }>()
void useRecords().listAll()

const query = ref('')
const search = usePaletteSearch()
const findings = computed(() => search(query.value))
const current = ref(0)
const id = useId()

watch(query, () => (current.value = 0))

function move(by: number) {
  current.value = (current.value + by + findings.value.length) % (findings.value.length || 1)
  document.getElementById(`${id}-${current.value}`)?.scrollIntoView({ block: 'nearest' })
}

async function choose(finding: Finding | undefined) {
  if (!finding) return
  emit('close')
  await nextTick()
  finding.run()
}
</script>

<template>
  <ModalDialog
    title="Search or roll"
    class="palette"
    @close="$emit('close')"
    @submit="choose(findings[current])"
  >
    <input
      v-model="query"
      role="combobox"
      aria-label="A check, a character or a rule"
      placeholder="A check, a character, a rule, or dice such as 2d6+1"
      aria-expanded="true"
      :aria-controls="id"
      :aria-activedescendant="findings.length ? `${id}-${current}` : undefined"
      autocomplete="off"
      maxlength="200"
      autofocus
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <ul :id class="plain" role="listbox" aria-label="Found">
      <li
        v-for="(finding, index) in findings"
        :id="`${id}-${index}`"
        :key="index"
        role="option"
        :aria-selected="index === current"
        @pointermove="current = index"
        @click="choose(finding)"
      >
        <span class="grow"
          ><span>{{ finding.title }}</span> <span class="muted small">{{ finding.detail }}</span></span
        >
        <span class="tag">{{ finding.kind }}</span>
      </li>
    </ul>
    <p v-if="!findings.length" class="empty" role="status">Nothing matches.</p>
  </ModalDialog>
</template>

<style scoped>
.palette {
  width: 600px;
  margin-top: min(10vh, 80px);
}
ul {
  max-height: 56vh;
  overflow-y: auto;
}
li {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--good);
  box-shadow: inset 3px 0 var(--green);
}
.grow {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.small {
  margin-left: 6px;
}
</style>
