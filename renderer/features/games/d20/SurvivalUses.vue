<script setup lang="ts">
import { computed } from 'vue'
import { SETTINGS } from '@shared/games'
import { chanceToReach, SURVIVAL_USES } from '@shared/games/d20/survival-uses'
import ChanceBar from '@/ui/ChanceBar.vue'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from '../../sheet/context'
import RollButton from '../../sheet/RollButton.vue'

const SETTING_USES = SETTINGS.flatMap(({ name: setting, uses }) =>
  Object.entries(uses).map(([id, use]) => ({ id, setting, ...use })),
)

const { sheet } = useCharacter<'d20'>()
const survival = computed(() => sheet.value.skills.find(({ id }) => id === 'survival')!.bonus!.value)
</script>

<template>
  <PageSection title="In the wild">
    <template #tools
      ><span class="muted small">Anyone may try these, trained in Survival or not.</span></template
    >
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Use of Survival</th>
            <th scope="col" class="centre">DC</th>
            <th scope="col">Chance</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ name, difficulty, reminder }, id) in SURVIVAL_USES" :key="id">
            <th scope="row">
              {{ name }} <span class="muted small about">{{ reminder }}</span>
            </th>
            <td class="centre">{{ difficulty }}</td>
            <td><ChanceBar :chance="chanceToReach(difficulty, survival)" /></td>
            <td class="end">
              <RollButton :what="name" :procedure="id" />
            </td>
          </tr>
          <tr v-for="{ id, setting, name, setBy, reminder } in SETTING_USES" :key="id">
            <th scope="row">
              {{ name }} <span class="tag">{{ setting }}</span>
              <span class="muted small about">{{ reminder }}</span>
            </th>
            <td colspan="2" class="muted">By {{ setBy }}</td>
            <td class="end">
              <RollButton :what="name" :procedure="id" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </PageSection>
</template>

<style scoped>
.about {
  display: block;
}
</style>
