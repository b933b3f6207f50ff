<script setup lang="ts">
import RemoveButton from '@/ui/RemoveButton.vue'
import ChanceBar from '@/ui/ChanceBar.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import SlotPips from '@/ui/SlotPips.vue'
import TextField from '@/ui/TextField.vue'
import { Minus, Pencil, Plus } from '@lucide/vue'
import { catalogueOf } from '@shared/games/adnd2e/proficiencies/catalogue'
import { targetKey, type HeldProficiency } from '@shared/games/adnd2e/proficiencies/held'
import { checkForProficiency } from '@shared/games/adnd2e/procedures/talents'
import { capitalised, plural, signed, withSpecialty } from '@shared/core/text'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { useCharacter } from '@/features/sheet/context'
import { useCheckPanel } from '@/features/checks/panel'

const props = defineProps<{ row: HeldProficiency }>()
const { character, rules, edit, pick, drop, roll } = useCharacter<'adnd2e'>()
const panel = useCheckPanel()

const name = computed(() => withSpecialty(props.row.name, props.row.specialty))
const definition = computed(() => catalogueOf(rules.value, character.value.definitions).get(props.row.id))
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

/** A granted proficiency has no pick until something is spent on it or chosen for it. */
const change = (fields: { extraSlots?: number; specialty?: string }) => (draft: typeof character.value) => {
  const { id, specialty, pick: index } = props.row
  const picks = (draft.proficiencies ??= [])
  if (index === null) picks.push({ id, ...(specialty && { specialty }), ...fields })
  else Object.assign(picks[index]!, fields)
}
const addSlot = () => pick(`Spend a slot on ${name.value}`, change({ extraSlots: props.row.extraSlots + 1 }))
const freeSlot = () => edit(`Take a slot off ${name.value}`, change({ extraSlots: props.row.extraSlots - 1 }))
const remove = () =>
  drop(`Remove ${name.value}`, (draft) => void draft.proficiencies!.splice(props.row.pick!, 1))

const rename = (specialty: string) =>
  edit(`Change ${name.value}`, (draft) => {
    change({ specialty })(draft)
    // Its manual adjustments go with it.
    for (const each of draft.adjustments ?? [])
      if (each.on === props.row.target?.key) each.on = targetKey(props.row.id, specialty)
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
          @update:model-value="rename($event.trim())"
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
          @click="freeSlot"
        >
          <Minus />
        </button>
        <button
          v-if="definition"
          class="button quiet small"
          :aria-label="`Spend another slot on ${name}`"
          title="Spend another slot"
          data-repeats
          @click="addSlot"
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
      <RemoveButton :class="{ kept: row.pick === null }" :what="name" @click="remove" />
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
