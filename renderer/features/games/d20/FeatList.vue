<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { idFromName, nameFromId, withSpecialty } from '@shared/core/text'
import { classesOf } from '@shared/games/d20/classes'
import { addFeat, dropFeat } from '@shared/games/d20/commands'
import type { HeldFeat } from '@shared/games/d20/feats'
import type { FeatDefinition } from '@shared/model/d20/definitions'
import { findNamed } from '@shared/model/definitions/content'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'

const { character, sheet, content, run } = useCharacter<'d20'>()

const typed = ref('')
const specialty = ref('')
const form = useTemplateRef('form')
const id = computed(() => idFromName(typed.value))
const known = computed(() => findNamed(content.value, 'feat', typed.value))

/** The feats that a class asks for may be on no list. */
const askedFor = computed(() =>
  classesOf(character.value, content.value)
    .flatMap(({ bonusFeats = [] }) => bonusFeats.flatMap(({ from = [] }) => from))
    .filter((id) => !content.value.feat.has(id))
    .map((id): FeatDefinition => ({ id, name: nameFromId(id) })),
)
const suggestions = computed(() =>
  [...askedFor.value, ...content.value.feat.values()]
    .filter(
      ({ id, specialty, stacks }) => specialty || stacks || !sheet.value.feats.some((held) => held.id === id),
    )
    .map(({ name }) => name),
)
const specialties = computed(() => {
  const names =
    known.value?.specialty === 'skill'
      ? sheet.value.skills
          .filter(({ bonus }) => bonus)
          .map(({ name, specialty }) => withSpecialty(name, specialty))
      : [
          ...sheet.value.weapons.filter(({ id }) => !id.endsWith('-thrown')),
          ...[...content.value.item.values()].filter(({ kind }) => kind === 'weapon'),
        ].map(({ name }) => name)
  return [...new Set(names)].map((name) => ({ value: name, label: name }))
})
const chosen = computed(() => specialties.value.find(({ value }) => value === specialty.value)?.value)

const hint = computed(
  () =>
    known.value?.text ??
    (id.value
      ? 'It will be listed. To give it bonuses, make it in the house rules.'
      : 'Pick one from the list, or type any other.'),
)

function add() {
  if (!id.value) return form.value?.querySelector('input')?.focus()
  if (known.value?.specialty && !chosen.value) return form.value?.querySelector('select')?.focus()
  run(addFeat(typed.value, known.value?.specialty && chosen.value))
  typed.value = specialty.value = ''
}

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
    <form ref="form" class="row add" aria-label="Add a feat" @submit.prevent="add">
      <TextField v-model="typed" label="New feat" class="grow" :suggestions />
      <SelectField
        v-if="known?.specialty"
        :label="`For which ${known.specialty}`"
        :options="specialties"
        placeholder="Choose…"
        :model-value="chosen"
        @update:model-value="specialty = $event"
      />
      <button class="button">Add feat</button>
    </form>
    <p class="muted small" aria-live="polite">{{ hint }}</p>
  </PageSection>
</template>

<style scoped>
.add {
  align-items: end;
}
.name {
  min-width: 130px;
  overflow-wrap: anywhere;
}
</style>
