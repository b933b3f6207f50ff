<script setup lang="ts">
import type { Character } from '@shared/model/character'
import { listed } from '@shared/core/text'
import {
  definitionDifferences,
  withOwnVersionKept,
  withTablesVersion,
  type Difference,
} from '@shared/house-rules/differences'
import type { HouseRules } from '@shared/model/house-rules'
import { computed, ref } from 'vue'
import { notify } from '@/ui/notices'

const props = defineProps<{ character: Character; rules: HouseRules }>()
const emit = defineEmits<{ change: [label: string, character: Character] }>()

const holder = computed(() => (props.character.system === 'adnd2e' ? props.character : null))
const differences = computed(() => (holder.value ? definitionDifferences(holder.value, props.rules) : []))

const reviewing = ref(false)
const open = computed(() => differences.value.filter(({ kept }) => reviewing.value || !kept))
const keptNames = computed(() => differences.value.filter(({ kept }) => kept).map(({ name }) => name))

function keepMine(difference: Difference) {
  reviewing.value = false
  if (!difference.kept)
    emit('change', `Keep own ${difference.name}`, withOwnVersionKept(holder.value!, difference))
  notify(`${difference.name} stays as the character has it.`)
}

function useTables(difference: Difference) {
  emit(
    'change',
    `Use the table’s ${difference.name}`,
    withTablesVersion(holder.value!, difference, props.rules),
  )
  notify(`${difference.name} now follows the table’s rules.`)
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
            <td><button class="button small" @click="useTables(each)">Use the table’s</button></td>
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
