<script setup lang="ts">
import RemoveButton from '@/ui/RemoveButton.vue'
import BudgetLine from '@/features/sheet/BudgetLine.vue'
import { useCharacter } from '@/features/sheet/context'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SlotPips from '@/ui/SlotPips.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import {
  maySpecialise,
  untrainedPenalty,
  weaponIdFrom,
  weaponName,
} from '@shared/games/adnd2e/weapon-proficiencies'
import { plural } from '@shared/core/text'
import { catalogueFor } from '@shared/character/shopping'
import { computed, ref } from 'vue'

const { character, sheet, pick, drop } = useCharacter<'adnd2e'>()

const isHeld = (id: string) => sheet.value.weaponProficiencies.some((held) => held.id === id)
const suggestions = computed(() =>
  catalogueFor('adnd2e')
    .filter(({ kind, id }) => kind === 'weapon' && !isHeld(id))
    .map(({ name }) => name),
)
const carriedUntrained = computed(() => [
  ...new Set(
    sheet.value.weapons
      .filter(({ id, training }) => id && (training === 'related' || training === 'untrained'))
      .map(({ id }) => id),
  ),
])

const learn = (id: string) =>
  pick(`Learn ${weaponName(id)}`, (draft) => void (draft.weaponProficiencies ??= []).push({ id }))

const typed = ref('')

function learnTyped() {
  const id = weaponIdFrom(typed.value)
  if (id) learn(id)
  typed.value = ''
}

const specialise = (index: number, name: string, specialized: boolean) =>
  pick(
    `${specialized ? 'Specialise' : 'Stop specialising'} in ${name}`,
    (draft) => void (draft.weaponProficiencies![index]!.specialized = specialized),
  )

const remove = (index: number, name: string) =>
  drop(`Remove ${name}`, (draft) => void draft.weaponProficiencies!.splice(index, 1))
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
            <th scope="col">Specialist</th>
            <th scope="col"><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ name, cost, specialized }, index) in sheet.weaponProficiencies" :key="index">
            <th scope="row">{{ name }}</th>
            <td><SlotPips :filled="cost" :label="plural(cost, 'slot')" /></td>
            <td>
              <TickField
                :model-value="specialized"
                :label="`Specialise in ${name}`"
                hide-label
                @update:model-value="specialise(index, name, $event)"
              />
            </td>
            <td class="end">
              <RemoveButton :what="name" @click="remove(index, name)" />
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
      <button v-for="id in carriedUntrained" :key="id" type="button" class="button quiet" @click="learn(id)">
        Learn {{ weaponName(id).toLowerCase() }}
      </button>
    </form>
    <p class="muted small">
      Any other weapon is at −{{ untrainedPenalty(character) }} to hit.
      {{
        maySpecialise(character)
          ? 'Specialising in one weapon takes one more slot, or two more for a bow.'
          : 'Only a single-class fighter may specialise.'
      }}
    </p>
  </PageSection>
</template>
