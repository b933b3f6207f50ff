<script setup lang="ts">
import { withSpecialty } from '@shared/core/text'
import { dropFeat } from '@shared/games/d20/commands'
import type { HeldFeat } from '@shared/games/d20/feats'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'
import FeatPicker from './FeatPicker.vue'

const { sheet, run } = useCharacter<'d20'>()

const nameOf = ({ name, specialty }: HeldFeat) => withSpecialty(name, specialty)
</script>

<template>
  <PageSection v-keep-focus title="Feats">
    <template #tools><BudgetLine :budget="sheet.featSlots" label="Feats" pips /></template>
    <div class="card">
      <table v-if="sheet.feats.length" class="grid">
        <thead>
          <tr>
            <th scope="col">Feat</th>
            <th scope="col">What it does</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(feat, place) in sheet.feats" :key="place">
            <th scope="row" class="name">{{ nameOf(feat) }}</th>
            <td class="muted">{{ feat.description }}</td>
            <td class="end">
              <span v-if="feat.grantedBy" class="tag">Free: {{ feat.grantedBy }}</span>
              <RemoveButton v-if="feat.index !== null" :what="nameOf(feat)" @click="run(dropFeat(feat))" />
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="empty">No feats yet.</p>
    </div>
    <FeatPicker />
  </PageSection>
</template>

<style scoped>
.name {
  min-width: 130px;
  overflow-wrap: anywhere;
}
</style>
