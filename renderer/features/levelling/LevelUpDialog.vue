<script setup lang="ts">
import { computed, ref, shallowRef, watch, type Component } from 'vue'
import { readyClass } from '@shared/character/commands/classes'
import { advancesOpenTo, experienceNote, levelUp, nextLevelIn } from '@shared/character/levelling'
import { changesBetween, poolsAddedTo, unspent } from '@shared/character/sheet-changes'
import { answer } from '@shared/core/answer'
import { newProblems } from '@shared/core/problems'
import { capitalised } from '@shared/core/text'
import { editing, sheetOf, type Sheet } from '@shared/games'
import { PARENT_ABILITIES, type ParentAbility } from '@shared/model/abilities'
import { bondRows } from '@shared/model/bonds'
import ModalDialog from '@/ui/ModalDialog.vue'
import SelectField from '@/ui/SelectField.vue'
import DieField from '../checks/DieField.vue'
import CompanionList from '../companions/CompanionList.vue'
import { SCREENS } from '../games'
import AwardForm from '../sheet/AwardForm.vue'
import { useCharacter } from '../sheet/context'
import FeatureChoices from '../sheet/FeatureChoices.vue'

const emit = defineEmits<{ close: []; levelled: [] }>()
const { character, sheet, rules, content, game, run } = useCharacter()

const advances = advancesOpenTo(character.value, content.value).map(({ classId, label }) => ({
  value: classId,
  label,
}))
const ready = computed(() => readyClass(character.value, rules.value))
const classId = ref((advances.find(({ value }) => value === ready.value) ?? advances[0])?.value ?? '')
const hitDie = ref<number | null>(null)
const ability = ref<ParentAbility>()
watch(ready, (id) => {
  if (advances.some(({ value }) => value === id)) classId.value = id!
})
watch(classId, () => (hitDie.value = null))

const sides = computed(() =>
  game.levelling.hitDieAt(
    character.value,
    content.value,
    classId.value,
    nextLevelIn(character.value, classId.value),
  ),
)
const command = computed(() =>
  levelUp({ classId: classId.value, hitDie: hitDie.value ?? undefined, ability: ability.value }),
)
// Once the level is taken, the dialog may draw once more before it goes.
const after = computed<Sheet>((last) => {
  const made = answer(() => command.value(editing(character.value, rules.value)))
  return made.ok ? sheetOf(made.value.character, rules.value) : (last ?? sheet.value)
})

/** What the level has brought to choose, once it is taken. */
const asked = shallowRef<Component[]>([])

function confirm() {
  if (!advances.length) return
  const left = () => unspent(character.value, sheet.value)
  const bonds = () => bondRows(sheet.value, content.value).length
  const [before, bondsBefore] = [left(), bonds()]
  run(command.value)
  const parts = { choices: FeatureChoices, ...SCREENS[character.value.system].askedOnLevelUp }
  const pools: string[] = poolsAddedTo(before, left())
  asked.value = Object.entries(parts).flatMap(([pool, part]) => (pools.includes(pool) ? part : []))
  if (bonds() > bondsBefore) asked.value = [...asked.value, CompanionList]
  if (!asked.value.length) emit('close')
  emit('levelled')
}
</script>

<template>
  <ModalDialog v-if="asked.length" title="What this level brings" wide @close="$emit('close')">
    <component :is="part" v-for="(part, place) in asked" :key="place" />
    <template #actions>
      <span class="muted small grow">What is left can be chosen later, on the sheet.</span>
      <button type="button" class="button primary" @click="$emit('close')">Done</button>
    </template>
  </ModalDialog>
  <ModalDialog v-else title="Level up" @close="$emit('close')" @submit="confirm">
    <p v-if="!advances.length">This character can go no higher.</p>
    <template v-else>
      <SelectField
        v-model="classId"
        label="New level"
        :options="advances"
        :hint="experienceNote(character, rules, classId)"
      />
      <DieField
        v-if="sides"
        v-model="hitDie"
        label="Hit die"
        :sides
        hint="Roll it here or type your own. Left empty, it counts as the average."
      />
      <SelectField
        v-if="game.levelling.raisesAbility(character)"
        v-model="ability"
        label="Raise one ability by 1"
        placeholder="Choose now or later…"
        :options="PARENT_ABILITIES.map((value) => ({ value, label: capitalised(value) }))"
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
    <div class="row">
      <span class="muted grow">New experience</span>
      <AwardForm @submit.stop />
    </div>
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
