<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import RollButton from '@/features/sheet/RollButton.vue'
import ChanceBar from '@/ui/ChanceBar.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import { SAVE_NAMES, SAVES, type Save } from '@shared/games/adnd2e/saves'
import { listed } from '@shared/core/text'
import CarriedWeapons from './CarriedWeapons.vue'
import KeyNumbers from './KeyNumbers.vue'
import WeaponProficiencies from './WeaponProficiencies.vue'

const { sheet } = useCharacter<'adnd2e'>()

const chanceOf = (save: Save) => Math.min(20, Math.max(0, 21 - sheet.value.saves[save].value)) / 20
</script>

<template>
  <KeyNumbers />
  <CarriedWeapons />
  <PageSection title="Saving throws">
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Against</th>
            <th scope="col">Roll at least</th>
            <th scope="col">Chance</th>
            <th scope="col"><span class="visually-hidden">Roll</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="save in SAVES" :key="save">
            <th scope="row">{{ SAVE_NAMES[save] }}</th>
            <td><ExplainedNumber :number="sheet.saves[save]" :label="SAVE_NAMES[save]" /></td>
            <td><ChanceBar :chance="chanceOf(save)" /></td>
            <td class="end">
              <RollButton :what="`save: ${SAVE_NAMES[save]}`" procedure="save" :inputs="{ save }" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="sheet.saveNotes.length" class="muted small">Also {{ listed(sheet.saveNotes) }}.</p>
  </PageSection>
  <WeaponProficiencies />
</template>
