<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { PROCEDURES } from '@shared/checks/procedures'
import { SOURCE } from '@shared/core/explained'
import { capitalised, listed, plural } from '@shared/core/text'
import { learnProficiencies } from '@shared/games/adnd2e/commands'
import type { Offer } from '@shared/games/adnd2e/proficiencies/offers'
import { nameIn } from '@shared/model/definitions/content'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import SlotPips from '@/ui/SlotPips.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from '../../../sheet/context'

const props = defineProps<{ offer: Offer }>()
const emit = defineEmits<{ bought: [] }>()
const { content, run } = useCharacter<'adnd2e'>()

const definition = computed(() => props.offer.definition)
const names = computed(() => {
  return listed([
    ...props.offer.alongWith.map(({ id }) => nameIn(content.value, 'proficiency', id)),
    definition.value.name,
  ])
})
const verb = computed(() => ['Add', 'Add both'][props.offer.alongWith.length] ?? 'Add all')

/** Not yet on the sheet, so not yet adjustable. */
const target = computed(() => props.offer.row.target && { ...props.offer.row.target, key: undefined })
const bonuses = computed(
  () =>
    target.value?.lines.filter(
      ({ label, source }) => source !== SOURCE.sheet && label !== definition.value.name,
    ) ?? [],
)

const reading = ref(false)
const uses = computed(() => PROCEDURES.filter(({ proficiency }) => proficiency === definition.value.id))

const asking = ref(false)
const specialty = ref('')
const actions = useTemplateRef('actions')

async function add() {
  const chosen = specialty.value.trim()
  if (definition.value.specialty && (!asking.value || (!chosen && !definition.value.specialtyOptional))) {
    asking.value = true
    await nextTick()
    return actions.value?.querySelector('input')?.focus()
  }
  const picks = [...props.offer.alongWith, { id: definition.value.id, ...(chosen && { specialty: chosen }) }]
  asking.value = false
  specialty.value = ''
  emit('bought')
  run(learnProficiencies(picks))
}
</script>

<template>
  <tr>
    <th scope="row">
      <button
        type="button"
        class="name"
        title="Read its rule"
        :aria-expanded="reading"
        @click="reading = !reading"
      >
        <component :is="reading ? ChevronDown : ChevronRight" />{{ definition.name }}
      </button>
      <span v-if="definition.source === SOURCE.houseRule" class="tag">House rule</span>
    </th>
    <td class="muted wide-only">{{ definition.description }}</td>
    <td><SlotPips :open="offer.row.cost" :label="plural(offer.row.cost, 'slot')" /></td>
    <td>
      <span class="row target">
        <ExplainedNumber v-if="target" :number="target" :label="`Your target for ${definition.name}`" />
        <span v-else class="muted">No check</span>
        <span v-for="{ label } in bonuses" :key="label" class="tag">{{ label }}</span>
        <span v-if="offer.row.surcharge" class="tag">Outside your groups</span>
        <span v-if="offer.needs" class="tag warn">Needs {{ offer.needs }}</span>
      </span>
    </td>
    <td class="end">
      <form ref="actions" @submit.prevent="add" @keydown.esc="asking = false">
        <TextField
          v-if="asking"
          v-model="specialty"
          :label="`${capitalised(definition.specialty!)} for ${definition.name}`"
          hide-label
          :placeholder="`Which ${definition.specialty}?`"
          :suggestions="definition.specialtyExamples"
        />
        <button class="button small" :aria-label="`${verb}${offer.alongWith.length ? ':' : ''} ${names}`">
          {{ verb }}
        </button>
      </form>
    </td>
  </tr>
  <tr v-if="reading" class="rule">
    <td colspan="5">
      <p v-if="!uses.length">{{ definition.description }}</p>
      <p v-for="{ id, name, rule } in uses" :key="id">
        <strong>{{ name }}.</strong> {{ rule }}
      </p>
    </td>
  </tr>
</template>

<style scoped>
.name {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  min-height: 24px;
  margin-left: -6px;
  text-align: left;
}
.name .lucide {
  color: var(--muted);
}
.grid .rule {
  border-top: 0;
}
.rule p {
  margin: 0 0 6px 12px;
}
th {
  min-width: 170px;
}
.target {
  gap: 2px 6px;
}
form {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 6px;
}
form :deep(input) {
  width: 130px;
}
</style>
