<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { remedyFor, withdrawWaiver } from '@shared/character/commands/exceptions'
import { useCharacter } from './context'

/** The Play tab has no room for what is settled. */
const props = defineProps<{ hideWaived?: boolean }>()
const { character, sheet, run, object } = useCharacter()

const settled = computed(() => (props.hideWaived ? [] : sheet.value.waived))
const rows = computed(() =>
  sheet.value.problems.map((problem) => ({ problem, remedy: remedyFor(problem, character.value) })),
)
</script>

<template>
  <ul v-if="sheet.problems.length || settled.length" class="plain stack" aria-label="Rule problems">
    <li v-for="({ problem, remedy }, index) in rows" :key="index" class="note warn row">
      <TriangleAlert />
      <span class="grow">{{ problem.message }}</span>
      <button v-if="remedy" class="button small" @click="run(remedy.command)">{{ remedy.label }}</button>
      <button
        class="button small"
        :aria-label="`Waive: ${problem.message}`"
        @click="object({ label: 'Waive a rule', problems: [problem] })"
      >
        Waive…
      </button>
    </li>
    <li v-for="(waived, index) in settled" :key="`waived ${index}`" class="note row">
      <span class="grow"
        ><strong>Waived:</strong> {{ waived.message }} <q>{{ waived.note }}</q></span
      >
      <button
        class="button small quiet"
        :aria-label="`Withdraw the waiver: ${waived.message}`"
        @click="run(withdrawWaiver(waived.key))"
      >
        Withdraw
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 4px;
}
li {
  padding: 4px 6px 4px 12px;
}
</style>
