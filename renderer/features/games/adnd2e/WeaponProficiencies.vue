<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/text'
import { basisOf } from '@shared/games/adnd2e/basis'
import { dropWeapon, specialise } from '@shared/games/adnd2e/commands'
import { maySpecialise, untrainedPenalty } from '@shared/games/adnd2e/weapon-proficiencies'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SlotPips from '@/ui/SlotPips.vue'
import TickField from '@/ui/TickField.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'
import WeaponPicker from './WeaponPicker.vue'

const { character, sheet, rules, run } = useCharacter<'adnd2e'>()
const basis = computed(() => basisOf(character.value, rules.value))
const offersSpecialising = computed(
  () => maySpecialise(basis.value) || sheet.value.weaponProficiencies.some(({ specialized }) => specialized),
)
</script>

<template>
  <PageSection v-keep-focus title="Weapon slots">
    <template #tools><BudgetLine :budget="sheet.slots.weapon" label="Weapon slots" pips /></template>
    <div v-if="sheet.weaponProficiencies.length" class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Proficiency</th>
            <th scope="col">Slots</th>
            <th v-if="offersSpecialising" scope="col">Specialist</th>
            <th scope="col"><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ id, name, cost, specialized }, index) in sheet.weaponProficiencies" :key="index">
            <th scope="row">{{ name }}</th>
            <td><SlotPips :filled="cost" :label="plural(cost, 'slot')" /></td>
            <td v-if="offersSpecialising">
              <TickField
                :model-value="specialized"
                :label="`Specialise in ${name}`"
                hide-label
                @update:model-value="run(specialise(id, $event))"
              />
            </td>
            <td class="end">
              <RemoveButton :what="name" @click="run(dropWeapon(id))" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="muted small">
      Any other weapon is at −{{ untrainedPenalty(basis) }} to hit.
      {{
        maySpecialise(basis)
          ? 'Specialising in one weapon takes one more slot, or two more for a bow.'
          : 'Only a single-class fighter may specialise.'
      }}
    </p>
    <WeaponPicker :basis />
  </PageSection>
</template>
