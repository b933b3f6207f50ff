<script setup lang="ts">
import { spendSkillPoints } from '@shared/games/adnd2e/commands'
import ChanceBar from '@/ui/ChanceBar.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import BudgetLine from '../../sheet/BudgetLine.vue'
import { useCharacter } from '../../sheet/context'
import RollButton from '../../sheet/RollButton.vue'

const { sheet, run } = useCharacter<'adnd2e'>()
</script>

<template>
  <PageSection v-for="group in sheet.classSkills" :key="group.class" :title="`${group.name} skills`">
    <template v-if="group.points" #tools
      ><BudgetLine :budget="group.points" :label="`${group.name} skill points`"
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
                @update:model-value="run(spendSkillPoints(group.class, skill.id, $event))"
                @clear="run(spendSkillPoints(group.class, skill.id, 0))"
              />
            </td>
            <td><ExplainedNumber :number="skill.target" :label="skill.name" suffix="%" /></td>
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
</template>
