<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/core/text'
import {
  definitionDifferences,
  keepOwnVersion,
  takeTablesVersion,
  type DefinitionDifference,
} from '@shared/house-rules/differences'
import { useCharacter } from '../sheet/context'

const { character, rules, run } = useCharacter()

const differences = computed(() => definitionDifferences(character.value, rules.value))
const reviewing = ref(false)
const open = computed(() => differences.value.filter(({ kept }) => reviewing.value || !kept))
const keptNames = computed(() => differences.value.filter(({ kept }) => kept).map(({ name }) => name))

function keepMine(difference: DefinitionDifference) {
  reviewing.value = false
  run(keepOwnVersion(difference))
}
</script>

<template>
  <div v-if="differences.length" class="stack">
    <section v-for="(each, index) in open" :key="index" class="card" :aria-label="`${each.name} differs`">
      <p class="note warn">
        <strong>{{ each.name }}</strong> differs from the table’s {{ each.kind }}. The sheet uses the
        character’s own until you choose otherwise.
      </p>
      <table class="grid">
        <thead>
          <tr>
            <th><span class="visually-hidden">Field</span></th>
            <th>This character’s</th>
            <th>The table’s</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ label, mine, table } in each.fields" :key="label">
            <th scope="row" class="muted">{{ label }}</th>
            <td>{{ mine || 'None' }}</td>
            <td>{{ table || 'None' }}</td>
          </tr>
          <tr>
            <td />
            <td><button class="button small" @click="keepMine(each)">Keep mine</button></td>
            <td>
              <button class="button small" @click="run(takeTablesVersion(each))">Use the table’s</button>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
    <p v-if="keptNames.length && !reviewing" class="muted small">
      Keeps its own {{ listed(keptNames) }}, not the table’s.
      <button class="link" @click="reviewing = true">Compare again</button>
    </p>
  </div>
</template>

<style scoped>
.note {
  border-radius: 0;
}
table {
  table-layout: fixed;
}
thead th:first-child {
  width: 130px;
}
td {
  overflow-wrap: anywhere;
}
</style>
