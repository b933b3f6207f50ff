<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/text'
import { basisOf } from '@shared/games/adnd2e/basis'
import { dropWeapon, learnWeapon, specialise } from '@shared/games/adnd2e/commands'
import { weaponIdFrom } from '@shared/games/adnd2e/weapon-kinds'
import { maySpecialise, untrainedPenalty } from '@shared/games/adnd2e/weapon-proficiencies'
import { nameIn } from '@shared/model/definitions/content'
import { usedAs } from '@shared/model/gear/catalogue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SlotPips from '@/ui/SlotPips.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'

const { character, sheet, rules, content, run } = useCharacter<'adnd2e'>()
const basis = computed(() => basisOf(character.value, rules.value))
const offersSpecialising = computed(
  () => maySpecialise(basis.value) || sheet.value.weaponProficiencies.some(({ specialized }) => specialized),
)

const isHeld = (id: string) => sheet.value.weaponProficiencies.some((held) => held.id === id)
const suggestions = computed(() =>
  [...content.value.item.values()]
    .filter(({ kind, id }) => kind === 'weapon' && usedAs(id, content.value) === id && !isHeld(id))
    .map(({ name }) => name),
)
const carriedUntrained = computed(() => [
  ...new Set(
    sheet.value.weapons
      .filter(({ id, training }) => id && (training === 'related' || training === 'untrained'))
      .map(({ id }) => id),
  ),
])

const typed = ref('')

function learnTyped() {
  const id = weaponIdFrom(typed.value, content.value)
  if (id) run(learnWeapon(usedAs(id, content.value)))
  typed.value = ''
}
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
    <form class="row" @submit.prevent="learnTyped">
      <TextField
        v-model="typed"
        label="Weapon to learn"
        placeholder="Weapon to learn"
        :suggestions
        hide-label
      />
      <button class="button">Learn</button>
      <button
        v-for="id in carriedUntrained"
        :key="id"
        type="button"
        class="button quiet"
        @click="run(learnWeapon(id))"
      >
        Learn {{ nameIn(content, 'item', id).toLowerCase() }}
      </button>
    </form>
    <p class="muted small">
      Any other weapon is at −{{ untrainedPenalty(basis) }} to hit.
      {{
        maySpecialise(basis)
          ? 'Specialising in one weapon takes one more slot, or two more for a bow.'
          : 'Only a single-class fighter may specialise.'
      }}
    </p>
  </PageSection>
</template>
