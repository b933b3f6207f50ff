<script setup lang="ts">
import BudgetLine from '@/features/sheet/BudgetLine.vue'
import { useCharacter } from '@/features/sheet/context'
import RollButton from '@/features/sheet/RollButton.vue'
import ChanceBar from '@/ui/ChanceBar.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import { withSkillPoints, type ClassSkill } from '@shared/games/adnd2e/class-skills'
import { nameFromId } from '@shared/core/text'

const { character, sheet, edit } = useCharacter<'adnd2e'>()

function spend(classId: string, { id, name }: ClassSkill, points: number) {
  const { classSkills } = withSkillPoints(character.value, classId, id, points)
  edit(`Change points in ${name}`, (draft) => void (draft.classSkills = classSkills), { typing: true })
}
</script>

<template>
  <PageSection
    v-for="group in sheet.classSkills"
    :key="group.class"
    :title="`${nameFromId(group.class)} skills`"
  >
    <template v-if="group.points" #tools
      ><BudgetLine :budget="group.points" :label="`${nameFromId(group.class)} skill points`"
    /></template>
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Skill</th>
            <th v-if="group.points" scope="col">
              Points{{ group.mostOnOne === null ? '' : `, at most ${group.mostOnOne}` }}
            </th>
            <th scope="col">Roll at most</th>
            <th scope="col" class="wide-only">Chance</th>
            <th scope="col"><span class="visually-hidden">Roll</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="skill in group.skills" :key="skill.id">
            <th scope="row">{{ skill.name }}</th>
            <td v-if="group.points">
              <NumberField
                :model-value="skill.points"
                :label="`Points in ${skill.name}`"
                :max="1000"
                hide-label
                optional
                @update:model-value="spend(group.class, skill, $event)"
                @clear="spend(group.class, skill, 0)"
              />
            </td>
            <td><ExplainedNumber :number="skill.target" :label="skill.name" /></td>
            <td class="wide-only">
              <ChanceBar :chance="Math.min(100, Math.max(0, skill.target.value)) / 100" />
            </td>
            <td class="end">
              <RollButton :what="skill.name" procedure="class-skill" :inputs="{ skill: skill.id }" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-for="note in group.notes" :key="note" class="note small">{{ note }}</p>
  </PageSection>
  <PageSection v-if="!sheet.classSkills.length" title="Class skills">
    <p class="card empty">Only thieves, bards and rangers have class skills.</p>
  </PageSection>
</template>
