<script setup lang="ts">
import { computed } from 'vue'
import { listed, withSpecialty } from '@shared/core/text'
import { abbreviated } from '@shared/games/d20/abilities'
import { basisOf } from '@shared/games/d20/basis'
import { dropSkill, setDoublePriced, setRanks } from '@shared/games/d20/commands'
import { skillById } from '@shared/games/d20/skills/list'
import { classFields, type SkillRow } from '@shared/games/d20/skills/rows'
import { describeSituational } from '@shared/model/situations'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import { useCharacter } from '../../sheet/context'
import RollButton from '../../sheet/RollButton.vue'

const props = defineProps<{ row: SkillRow; twoPrices: boolean }>()
defineEmits<{ nameSpecialty: [] }>()
const { character, rules, run } = useCharacter<'d20'>()

const skill = computed(() => skillById(props.row.id))
const name = computed(() => withSpecialty(props.row.name, props.row.specialty))
/** Ranks go to one specialty, so it must be named first. */
const needsSpecialty = computed(() => skill.value?.specialties && props.row.index === null)
const removable = computed(() => props.row.index !== null && (skill.value?.specialties || !skill.value))
const needsRank = computed(() => props.row.bonus && !props.row.usable && !removable.value)
const wholeRanks = computed(
  () => props.row.classSkill && !props.twoPrices && Number.isInteger(props.row.ranks),
)

const about = computed(() => {
  const fields = classFields(basisOf(character.value, rules.value), props.row)
  return [
    skill.value?.description,
    fields.length > 0 && `class skill for ${listed(fields)}`,
    ...props.row.situational.map(describeSituational),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <tr>
    <th scope="row">
      <span class="name" :class="{ trained: row.ranks > 0 }">{{ name }}</span>
      <span v-if="!row.classSkill && !needsSpecialty" class="tag">Cross-class</span>
      <span v-if="row.ranks > row.maxRanks && row.bonus" class="tag warn">At most {{ row.maxRanks }}</span>
      <div class="muted small wide-only">{{ about }}</div>
    </th>
    <td class="muted wide-only">{{ row.ability && abbreviated(row.ability) }}</td>
    <td>
      <button
        v-if="needsSpecialty"
        type="button"
        class="button small"
        :aria-label="`Choose a specialty of ${name}`"
        @click="$emit('nameSpecialty')"
      >
        Choose…
      </button>
      <NumberField
        v-else
        :label="`Ranks in ${name}`"
        hide-label
        lazy
        :max="100"
        :step="wholeRanks ? 1 : 0.5"
        :model-value="row.ranks"
        @update:model-value="run(setRanks(row, $event))"
      />
    </td>
    <td v-if="twoPrices">
      <NumberField
        v-if="row.ranks > 0 && (row.classSkill || row.crossClassRanks < row.ranks)"
        :label="`Bought at double price in ${name}`"
        hide-label
        lazy
        :max="row.ranks"
        :step="0.5"
        :model-value="row.crossClassRanks"
        @update:model-value="run(setDoublePriced(row, $event))"
      />
    </td>
    <td v-if="needsRank" colspan="2" class="muted small">Needs a rank</td>
    <td v-else class="centre">
      <span v-if="row.usable && row.bonus" class="figure"
        ><ExplainedNumber :number="row.bonus" :label="name" with-sign
      /></span>
    </td>
    <td v-if="!needsRank" class="end">
      <RemoveButton v-if="removable" :what="name" @click="run(dropSkill(row))" />
      <RollButton
        v-if="row.usable"
        :what="name"
        procedure="d20.skill"
        :inputs="{ id: row.id, ...(row.specialty && { specialty: row.specialty }) }"
      />
    </td>
  </tr>
</template>

<style scoped>
.name,
.tag {
  margin-right: 6px;
  overflow-wrap: anywhere;
}
.trained {
  font-weight: 600;
}
th {
  width: 100%;
}
.field :deep(input) {
  width: 52px;
}
</style>
