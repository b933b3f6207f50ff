<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { basisOf } from '@shared/games/d20/basis'
import { addSpecialty } from '@shared/games/d20/commands'
import { SKILLS } from '@shared/games/d20/skills/list'
import { isDoublePriced } from '@shared/games/d20/skills/prices'
import { specialtiesOf } from '@shared/games/d20/skills/rows'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from '../../sheet/context'

const { character, rules, run } = useCharacter<'d20'>()

const OPTIONS = SKILLS.filter(({ specialties }) => specialties).map(({ id, name }) => ({
  value: id,
  label: name,
}))
const id = ref('knowledge')
const specialty = ref('')
const form = useTemplateRef('form')
const costsDouble = (specialty: string) =>
  isDoublePriced(basisOf(character.value, rules.value), { id: id.value, specialty })
/** The class's own come first. */
const usual = computed(() =>
  specialtiesOf(character.value, id.value).toSorted(
    (a, b) => Number(costsDouble(a)) - Number(costsDouble(b)),
  ),
)
const named = computed(() => specialty.value.trim())
const crossClass = computed(() => costsDouble(named.value || usual.value[0]!))

function start(skillId: string) {
  id.value = skillId
  form.value?.querySelector('input')?.focus()
}
defineExpose({ start })

function add() {
  if (!named.value) return start(id.value)
  run(addSpecialty(id.value, named.value))
  specialty.value = ''
}
</script>

<template>
  <form ref="form" class="row add" aria-label="Add a specialty" @submit.prevent="add">
    <SelectField v-model="id" label="Skill" :options="OPTIONS" />
    <TextField
      v-model="specialty"
      label="Specialty"
      class="grow"
      :suggestions="usual"
      :placeholder="`Such as ${usual[0]}`"
    />
    <button class="button">Add a rank, for {{ crossClass ? '2 points' : '1 point' }}</button>
  </form>
</template>

<style scoped>
.add {
  align-items: end;
}
</style>
