<script setup lang="ts">
import { computed } from 'vue'
import { setLanguage } from '@shared/character/commands/identity'
import { capitalised } from '@shared/core/text'
import { FLUENCY, type LanguageRow } from '@shared/model/languages'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'

const { sheet, run } = useCharacter<'d20'>()
const languages = computed(() => sheet.value.languages)

const levelsOf = ({ level, free, most }: LanguageRow) =>
  FLUENCY.flatMap((word, its) =>
    its >= Math.max(1, free) && its <= Math.max(most, level) ? { value: word, label: capitalised(word) } : [],
  )

/** The box follows the sheet, which a rule may keep as it was. */
function toggleLiteracy(row: LanguageRow, { target }: Event) {
  ;(target as HTMLInputElement).checked = row.literate
  run(setLanguage({ ...row, literate: !row.literate }))
}
</script>

<template>
  <PageSection v-if="languages" v-keep-focus title="Languages">
    <template #tools>
      <BudgetLine :budget="languages.points" label="Language points" />
      <SelectField
        label="Learn a language"
        hide-label
        placeholder="Learn a language…"
        :options="languages.others.map((value) => ({ value, label: value }))"
        @update:model-value="run(setLanguage({ name: $event, level: 1, literate: false }))"
      />
    </template>
    <div class="card">
      <table class="grid" aria-label="Languages">
        <thead>
          <tr>
            <th scope="col">Language</th>
            <th scope="col">Speaks</th>
            <th scope="col" class="centre">Reads and writes</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in languages.rows" :key="row.name">
            <th scope="row">
              {{ row.name }}
              <span v-if="row.freeFrom" class="muted small"
                >{{ FLUENCY[row.free] }} from {{ row.freeFrom }}</span
              >
            </th>
            <td>
              <SelectField
                class="level"
                :label="`Level of ${row.name}`"
                hide-label
                :options="levelsOf(row)"
                :model-value="FLUENCY[row.level]"
                @update:model-value="run(setLanguage({ ...row, level: FLUENCY.indexOf($event) }))"
              />
            </td>
            <td class="centre">
              <input
                type="checkbox"
                :aria-label="`Reads and writes ${row.name}`"
                :checked="row.literate"
                @change="toggleLiteracy(row, $event)"
              />
            </td>
            <td class="end">
              <RemoveButton
                v-if="!row.free"
                :what="row.name"
                @click="run(setLanguage({ ...row, level: 0 }))"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="muted small">{{ languages.about }}</p>
  </PageSection>
</template>

<style scoped>
.level {
  max-width: 130px;
}
</style>
