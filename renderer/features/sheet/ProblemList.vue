<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useCharacter } from './context'

const { sheet, edit, object } = useCharacter()

const withdraw = (key: string) =>
  edit(
    'Withdraw a waiver',
    (draft) => void (draft.waivers = draft.waivers?.filter(({ problem }) => problem !== key)),
  )
</script>

<template>
  <ul v-if="sheet.problems.length || sheet.waived.length" class="plain stack" aria-label="Rule problems">
    <li v-for="(problem, index) in sheet.problems" :key="index" class="note warn row">
      <TriangleAlert />
      <span class="grow">{{ problem.message }}</span>
      <button
        class="button small"
        :aria-label="`Waive: ${problem.message}`"
        @click="object('Waive a rule', [problem])"
      >
        Waive…
      </button>
    </li>
    <li v-for="(waived, index) in sheet.waived" :key="`waived ${index}`" class="note row">
      <span class="grow"
        ><strong>Waived:</strong> {{ waived.message }} <q>{{ waived.note }}</q></span
      >
      <button
        class="button small quiet"
        :aria-label="`Withdraw the waiver: ${waived.message}`"
        @click="withdraw(waived.key)"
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
