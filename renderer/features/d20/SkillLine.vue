<script setup lang="ts">
import { X } from '@lucide/vue'
import { capitalised, listed, withSpecialty } from '@shared/core/text'
import type { SkillPick } from '@shared/d20/schema'
import { describeSituational } from '@shared/d20/situations'
import { skillsWith } from '@shared/d20/skills/edits'
import { skillById } from '@shared/d20/skills/list'
import { classFields, type SkillRow } from '@shared/d20/skills/rows'
import { computed } from 'vue'
import { useCharacter } from '@/features/character/context'
import RollButton from '@/features/character/RollButton.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'

const props = defineProps<{ row: SkillRow; twoPrices: boolean }>()
defineEmits<{ nameSpecialty: [] }>()
const { character, pick, drop } = useCharacter<'d20'>()

const skill = computed(() => skillById(props.row.id))
const name = computed(() => withSpecialty(props.row.name, props.row.specialty))
/** Ranks go to one specialty, so it must be named first. */
const needsSpecialty = computed(() => skill.value?.specialties && props.row.index === null)
const wholeRanks = computed(
  () => props.row.classSkill && !props.twoPrices && Number.isInteger(props.row.ranks),
)

const about = computed(() => {
  const fields = classFields(character.value, props.row)
  return [
    skill.value?.description,
    fields.length > 0 && `class skill for ${listed(fields)}`,
    ...props.row.situational.map(describeSituational),
  ]
    .filter(Boolean)
    .join(' · ')
})

function change(to: Partial<SkillPick>) {
  const skills = skillsWith(character.value, props.row, to)
  pick(`Change ${name.value}`, (draft) => void (draft.skills = skills))
}

const remove = () => drop(`Remove ${name.value}`, (draft) => void draft.skills!.splice(props.row.index!, 1))
</script>

<template>
  <tr>
    <th scope="row">
      <span class="name" :class="{ trained: row.ranks > 0 }">{{ name }}</span>
      <span v-if="!row.classSkill && !needsSpecialty" class="tag">Cross-class</span>
      <span v-if="row.ranks > row.maxRanks && row.bonus" class="tag warn">At most {{ row.maxRanks }}</span>
      <span class="muted small about">{{ about }}</span>
    </th>
    <td class="muted wide-only">{{ capitalised(row.ability ?? '') }}</td>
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
        @update:model-value="change({ ranks: $event })"
      />
    </td>
    <td v-if="twoPrices">
      <NumberField
        v-if="row.ranks > 0"
        :label="`Bought at double price in ${name}`"
        hide-label
        lazy
        :max="row.ranks"
        :step="0.5"
        :model-value="row.crossClassRanks"
        @update:model-value="change({ crossClassRanks: $event })"
      />
    </td>
    <td class="centre">
      <span v-if="row.usable && row.bonus" class="figure"
        ><ExplainedNumber :number="row.bonus" :label="name" with-sign
      /></span>
      <span v-else-if="row.bonus" class="muted small nowrap">Needs a rank</span>
    </td>
    <td class="end">
      <button
        v-if="row.index !== null && (skill?.specialties || !skill)"
        type="button"
        class="button small quiet"
        :aria-label="`Remove ${name}`"
        @click="remove"
      >
        <X :size="15" />
      </button>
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
.about {
  display: block;
}
</style>
