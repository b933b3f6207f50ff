<script setup lang="ts">
import PageSection from '@/ui/PageSection.vue'
import { computed } from 'vue'
import BudgetLine from '@/features/sheet/BudgetLine.vue'
import { useCharacter } from '@/features/sheet/context'
import PerkList from '@/features/sheet/PerkList.vue'
import HeldRow from './HeldRow.vue'
import LearnSection from './LearnSection.vue'
import OpenChecks from './OpenChecks.vue'

const { character, sheet } = useCharacter<'adnd2e'>()
const rows = computed(() => sheet.value.proficiencies.toSorted((a, b) => a.name.localeCompare(b.name)))
</script>

<template>
  <PageSection title="Nonweapon slots">
    <template #tools><BudgetLine :budget="sheet.slots.nonweapon" label="Nonweapon slots" pips /></template>
    <div class="card">
      <p v-if="!rows.length" class="empty">No proficiencies yet. Pick some from the list below.</p>
      <table v-else class="grid" aria-label="Proficiencies held">
        <thead>
          <tr>
            <th>Proficiency</th>
            <th class="wide-only">Ability</th>
            <th>Slots</th>
            <th>Roll at most</th>
            <th>Chance</th>
            <th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <HeldRow v-for="(row, index) in rows" :key="`${row.id} ${index}`" :row />
        </tbody>
      </table>
    </div>
    <OpenChecks v-if="!character.draft" />
  </PageSection>
  <LearnSection />
  <PageSection title="Good to know"><PerkList /></PageSection>
</template>
