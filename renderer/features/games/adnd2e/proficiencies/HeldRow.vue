<script setup lang="ts">
import { Minus, Pencil, Plus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { checkForProficiency } from '@shared/games/adnd2e/procedures/talents'
import { capitalised, plural, signed, withSpecialty } from '@shared/core/text'
import { dropProficiency, setSpecialty, spendSlots } from '@shared/games/adnd2e/commands'
import type { HeldProficiency } from '@shared/games/adnd2e/proficiencies/held'
import ChanceBar from '@/ui/ChanceBar.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SlotPips from '@/ui/SlotPips.vue'
import TextField from '@/ui/TextField.vue'
import { useCheckPanel } from '../../../checks/panel'
import { useCharacter } from '../../../sheet/context'

const props = defineProps<{ row: HeldProficiency }>()
const { content, run, roll } = useCharacter<'adnd2e'>()
const panel = useCheckPanel()

const name = computed(() => withSpecialty(props.row.name, props.row.specialty))
const definition = computed(() => content.value.proficiency.get(props.row.id))
const check = computed(() => checkForProficiency(props.row))
const isOpen = computed(
  () =>
    check.value &&
    JSON.stringify([panel.task?.procedure, panel.task?.with]) ===
      JSON.stringify([check.value.procedure, check.value.with]),
)

const ability = computed(() => {
  const [score] = props.row.target?.lines ?? []
  if (!score) return 'No check'
  const rest = props.row.target!.value - score.amount
  return `${score.label} ${score.amount}${rest ? `, ${signed(rest)}` : ''}`
})

const renaming = ref(false)
const cell = useTemplateRef('cell')
async function setRenaming(on: boolean) {
  renaming.value = on
  await nextTick()
  cell.value?.querySelector<HTMLElement>('input, button')?.focus()
}
</script>

<template>
  <tr :class="{ chosen: isOpen }">
    <th ref="cell" scope="row" :title="row.description">
      <span v-if="renaming" class="row">
        {{ row.name }}
        <TextField
          :label="capitalised(definition!.specialty!)"
          hide-label
          lazy
          :model-value="row.specialty"
          :suggestions="definition!.specialtyExamples"
          @update:model-value="run(setSpecialty(row, $event.trim()))"
          @keyup.enter="setRenaming(false)"
          @focusout="renaming = false"
        />
      </span>
      <template v-else>
        {{ name }}
        <button
          v-if="definition?.specialty"
          class="button quiet small"
          :aria-label="`Change the ${definition.specialty} of ${name}`"
          @click="setRenaming(true)"
        >
          <Pencil />
        </button>
      </template>
    </th>
    <td class="muted wide-only nowrap">{{ definition ? ability : 'On no list' }}</td>
    <td>
      <span class="slots">
        <span v-if="row.grantedBy" class="tag">Free: {{ row.grantedBy }}</span>
        <SlotPips
          v-if="row.cost"
          :filled="row.cost"
          :label="
            plural(row.cost, 'slot') + (row.surcharge ? ', one for being outside the class’s groups' : '')
          "
        />
        <button
          v-if="row.extraSlots"
          class="button quiet small"
          :aria-label="`Take a slot off ${name}`"
          title="Take an extra slot off"
          data-repeats
          @click="run(spendSlots(row, -1))"
        >
          <Minus />
        </button>
        <button
          v-if="definition"
          class="button quiet small"
          :aria-label="`Spend another slot on ${name}`"
          title="Spend another slot"
          data-repeats
          @click="run(spendSlots(row, 1))"
        >
          <Plus />
        </button>
      </span>
    </td>
    <td>
      <ExplainedNumber v-if="row.target" :number="row.target" :label="name" /><span v-else class="muted"
        >–</span
      >
    </td>
    <td><ChanceBar v-if="row.chance !== null" :chance="row.chance" /></td>
    <td class="end">
      <button
        v-if="check"
        class="button small"
        :aria-label="`Roll ${name}`"
        @click="roll(check.procedure, check.with)"
      >
        Roll
      </button>
      <RemoveButton :class="{ kept: row.pick === null }" :what="name" @click="run(dropProficiency(row))" />
    </td>
  </tr>
</template>

<style scoped>
.slots {
  display: inline-flex;
  align-items: center;
  gap: 3px;
  white-space: nowrap;
}
.button.quiet {
  padding: 0 5px;
  vertical-align: middle;
}
.quiet .lucide {
  width: 14px;
  height: 14px;
}
.end .quiet {
  margin: 0 -7px 0 3px;
}
.kept {
  visibility: hidden;
}
</style>
