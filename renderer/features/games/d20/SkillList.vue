<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { folded, matcher } from '@shared/core/text'
import { basisOf } from '@shared/games/d20/basis'
import { fullId, skillById } from '@shared/games/d20/skills/list'
import { classFields, type SkillRow } from '@shared/games/d20/skills/rows'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SearchField from '@/ui/SearchField.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'
import StickyBar from '../../sheet/StickyBar.vue'
import SkillLine from './SkillLine.vue'
import SpecialtyForm from './SpecialtyForm.vue'

const { character, sheet, rules } = useCharacter<'d20'>()

const VIEWS = [
  { value: 'usual', label: 'Class and trained' },
  { value: 'all', label: 'All skills' },
] as const
const view = ref<'usual' | 'all'>('usual')
const query = ref('')
const specialtyForm = useTemplateRef('specialtyForm')

const isUsual = (row: SkillRow) =>
  row.classSkill ||
  row.index !== null ||
  row.id === 'survival' ||
  classFields(basisOf(character.value, rules.value), row).length > 0

/** A search looks through every skill. Keys outlast a first rank, so the field keeps the focus. */
const shown = computed(() => {
  const matches = matcher(query.value)
  const wanted = (row: SkillRow) =>
    query.value.trim()
      ? matches(
          folded(
            `${row.name} ${row.specialty ?? ''} ${row.ability ?? ''} ${skillById(row.id)?.description ?? ''}`,
          ),
        )
      : view.value === 'all' || isUsual(row)
  return sheet.value.skills.filter(wanted).map((row, place, rows) => ({
    row,
    key: `${fullId(row)} ${place - rows.findIndex((each) => fullId(each) === fullId(row))}`,
  }))
})

/** Only then can a skill's ranks have been bought at two prices. */
const twoPrices = computed(
  () =>
    character.value.classes.length > 1 ||
    Boolean(character.value.skills?.some(({ crossClassRanks }) => crossClassRanks !== undefined)),
)
const cap = computed(() => sheet.value.level + 3)
</script>

<template>
  <PageSection v-keep-focus title="Skills">
    <StickyBar>
      <SegmentedField v-model="view" label="Skills to show" hide-label :options="VIEWS" class="nowrap" />
      <SearchField v-model="query" label="Find any skill" />
      <span class="row"
        ><span class="muted" aria-hidden="true">Points</span
        ><BudgetLine :budget="sheet.skillPoints" label="Skill points"
      /></span>
    </StickyBar>
    <div class="card">
      <table v-if="shown.length" class="grid">
        <thead>
          <tr>
            <th scope="col">Skill</th>
            <th scope="col" class="wide-only">Ability</th>
            <th scope="col">Ranks</th>
            <th v-if="twoPrices" scope="col">At 2× price</th>
            <th scope="col" class="centre">Bonus</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <SkillLine
            v-for="{ row, key } in shown"
            :key
            :row
            :two-prices
            @name-specialty="specialtyForm?.start(row.id)"
          />
        </tbody>
      </table>
      <p v-else class="empty">No skill matches “{{ query }}”.</p>
    </div>
    <p class="muted small">
      A class skill costs 1 point a rank, up to {{ cap }} ranks. A cross-class skill costs 2, up to
      {{ cap / 2 }}, and half a rank adds nothing to a roll.
      <template v-if="twoPrices"
        >Under “At 2× price”, count the ranks bought in a class that lacks the skill.</template
      >
      <template v-if="sheet.checkPenalty.value">
        Armour or load gives
        <ExplainedNumber :number="sheet.checkPenalty" label="Armour check penalty" with-sign /> to the skills
        that it hinders.
      </template>
    </p>
    <SpecialtyForm ref="specialtyForm" />
  </PageSection>
</template>
