<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { BUILT_IN, catalogueOf } from '@shared/games/adnd2e/proficiencies/catalogue'
import { answer } from '@shared/core/answer'
import { proficienciesNamed } from '@shared/core/prerequisites'
import { plural } from '@shared/core/text'
import { checkText, needsText } from '@shared/house-rules/describe'
import { withoutProficiency } from '@shared/house-rules/editing'
import type { HouseRules, ProficiencyDefinition } from '@shared/model/house-rules'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { notify } from '@/ui/notices'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { proficiencyOptions, type RulesEvents } from './editor'
import ProficiencyDialog from './ProficiencyDialog.vue'

const props = defineProps<{ rules: HouseRules }>()
const emit = defineEmits<RulesEvents>()

const BLANK: ProficiencyDefinition = {
  id: '',
  name: '',
  slots: 1,
  ability: 'reason',
  modifier: 0,
  groups: ['general'],
  description: '',
}
const BUILT_IN_OPTIONS = proficiencyOptions(BUILT_IN)

const catalogue = computed(() => catalogueOf(props.rules))
const editing = shallowRef<ProficiencyDefinition | null>(null)
const builtIn = ref<string | null>(null)
const addButton = useTemplateRef('add')

const needsUnlisted = ({ prerequisite }: ProficiencyDefinition) =>
  proficienciesNamed(prerequisite).some((id) => !catalogue.value.has(id))

function edit(id: string) {
  const { list, ...definition } = catalogue.value.get(id)!
  editing.value = definition
}

function save(label: string, rules: HouseRules) {
  editing.value = null
  emit('change', label, rules)
}

function remove({ id, name }: ProficiencyDefinition) {
  const result = answer(() => withoutProficiency(props.rules, id))
  if (!result.ok) return notify(result.error.message, { tone: 'bad' })
  emit('change', `${BUILT_IN.has(id) ? 'Reset' : 'Remove'} ${name}`, result.value)
  notify(
    `${name} is ${BUILT_IN.has(id) ? 'as in the book again' : 'removed'}. Characters who have it keep their own copy.`,
  )
  addButton.value?.focus()
}
</script>

<template>
  <PageSection title="Proficiencies">
    <template #tools>
      <button ref="add" class="button primary" @click="editing = BLANK"><Plus /> New proficiency</button>
    </template>
    <div class="card">
      <table v-if="rules.proficiencies?.length" class="grid">
        <thead>
          <tr>
            <th>Proficiency</th>
            <th>Cost</th>
            <th class="wide-only">Check</th>
            <th>Needs</th>
            <th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="each in rules.proficiencies" :key="each.id">
            <th scope="row">
              {{ each.name }} <span v-if="BUILT_IN.has(each.id)" class="tag">Built-in, changed</span>
              <div class="muted small">{{ each.description }}</div>
            </th>
            <td class="nowrap">{{ plural(each.slots, 'slot') }}</td>
            <td class="wide-only nowrap">{{ checkText(each) }}</td>
            <td>
              {{ needsText(each, catalogue) || '–' }}
              <span v-if="needsUnlisted(each)" class="tag warn">Names one that is on no list</span>
            </td>
            <td class="end">
              <button class="button small" :aria-label="`Edit ${each.name}`" @click="edit(each.id)">
                Edit
              </button>
              <button class="button small quiet" @click="remove(each)">
                {{ BUILT_IN.has(each.id) ? 'Reset' : 'Remove'
                }}<span class="visually-hidden">{{ ` ${each.name}` }}</span>
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="empty">
        None yet. Your own 2e proficiencies are bought, rolled and printed like the built-in ones.
      </p>
    </div>
    <div class="row">
      <SelectField
        v-model="builtIn"
        label="Built-in proficiency to change"
        hide-label
        :options="BUILT_IN_OPTIONS"
        placeholder="Or choose a built-in one"
      />
      <button class="button" :disabled="!builtIn" @click="edit(builtIn!)">Change it</button>
    </div>
    <ProficiencyDialog v-if="editing" :rules :definition="editing" @change="save" @close="editing = null" />
  </PageSection>
</template>

<style scoped>
tbody th {
  overflow-wrap: anywhere;
}
.quiet {
  margin-left: 4px;
}
</style>
