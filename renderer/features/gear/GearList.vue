<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import { ref } from 'vue'
import GearRow from './GearRow.vue'

const { character } = useCharacter()
const opened = ref<string>()
</script>

<template>
  <PageSection v-keep-focus title="Gear">
    <template #tools
      ><span class="muted small">What is stowed, on a mule or in camp, adds no weight.</span></template
    >
    <div class="card">
      <table v-if="character.gear?.length" class="grid">
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col">Number</th>
            <th scope="col" class="end pounds">Pounds</th>
            <th scope="col" class="centre">Worn</th>
            <th scope="col" class="centre">Stowed</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <GearRow
            v-for="item in character.gear"
            :key="item.uid"
            :item
            :open="opened === item.uid"
            @toggle="opened = opened === item.uid ? undefined : item.uid"
          />
        </tbody>
      </table>
      <p v-else class="empty">Nothing yet. Add from the catalogue below, or type anything there.</p>
    </div>
  </PageSection>
</template>

<style scoped>
@container pane (width < 480px) {
  .pounds {
    display: none;
  }
  .grid :deep(tr > :not(:first-child)) {
    padding-inline: 2px;
  }
}
</style>
