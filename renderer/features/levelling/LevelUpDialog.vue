<script setup lang="ts">
import ModalDialog from '@/ui/ModalDialog.vue'
import SelectField from '@/ui/SelectField.vue'
import {
  advancesOpenTo,
  hitDieAt,
  nextLevelIn,
  raisesAbility,
  withLevelUp,
} from '@shared/character/levelling'
import { changesBetween } from '@shared/character/sheet-changes'
import { newProblems } from '@shared/core/problems'
import { capitalised } from '@shared/core/text'
import { D20_ABILITIES, type D20Ability } from '@shared/games/d20/abilities'
import { sheetOf } from '@shared/games'
import { computed, ref, watch } from 'vue'
import { useCharacter } from '../sheet/context'
import DieField from '../checks/DieField.vue'

const emit = defineEmits<{ close: []; levelled: [] }>()
const { character, sheet, rules, pick } = useCharacter()

const advances = advancesOpenTo(character.value).map(({ classId, label }) => ({ value: classId, label }))
const experience = sheet.value.system === 'adnd2e' ? sheet.value.experience : []
const classId = ref(experience.find(({ ready }) => ready)?.class ?? advances[0]?.value ?? '')
const hitDie = ref<number | null>(null)
const ability = ref<D20Ability>()
watch(classId, () => (hitDie.value = null))

const sides = computed(() =>
  hitDieAt(character.value, classId.value, nextLevelIn(character.value, classId.value)),
)
const next = computed(() =>
  withLevelUp(character.value, {
    classId: classId.value,
    hitDie: hitDie.value ?? undefined,
    ability: ability.value,
  }),
)
const after = computed(() => sheetOf(next.value, rules.value))

const xpNote = computed(() => {
  const [has, needs] =
    character.value.system === 'd20' && sheet.value.system === 'd20'
      ? [character.value.xp, sheet.value.nextLevelXp]
      : [
          character.value.classes.find(({ id }) => id === classId.value)?.xp,
          experience.find((each) => each.class === classId.value)?.next,
        ]
  return has !== undefined && needs && has < needs
    ? `This level takes ${needs.toLocaleString('en')} XP, and the sheet has ${has.toLocaleString('en')}.`
    : ''
})

function confirm() {
  if (!advances.length) return
  const levelled = next.value
  emit('close')
  pick(`Level up: ${advances.find(({ value }) => value === classId.value)!.label}`, () => levelled)
  emit('levelled')
}
</script>

<template>
  <ModalDialog title="Level up" @close="$emit('close')" @submit="confirm">
    <p v-if="!advances.length">This character can go no higher.</p>
    <template v-else>
      <SelectField v-model="classId" label="New level" :options="advances" :hint="xpNote" />
      <DieField
        v-if="sides"
        v-model="hitDie"
        label="Hit die"
        :sides
        hint="Roll it here or type your own. Left empty, it counts as the average."
      />
      <SelectField
        v-if="raisesAbility(character)"
        v-model="ability"
        label="Raise one ability by 1"
        placeholder="Choose…"
        :options="D20_ABILITIES.map((value) => ({ value, label: capitalised(value) }))"
      />
      <p v-for="{ key, message } in newProblems(sheet.problems, after.problems)" :key class="note warn">
        {{ message }}
      </p>
      <div class="card">
        <table class="grid" aria-label="What changes">
          <thead>
            <tr>
              <th>What changes</th>
              <th class="centre">Now</th>
              <th class="centre">Then</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ label, from, to } in changesBetween(sheet, after)" :key="label">
              <th scope="row">{{ label }}</th>
              <td class="centre muted">{{ from ?? '–' }}</td>
              <td class="centre">
                <strong>{{ to }}</strong>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </template>
    <template #actions>
      <button type="button" class="button" @click="$emit('close')">Cancel</button>
      <button class="button primary" :disabled="!advances.length">Take the level</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.grid tbody tr {
  height: 30px;
}
.grid :is(td, tbody th) {
  padding-block: 3px;
}
</style>
