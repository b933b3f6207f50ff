<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { catalogueOf } from '@shared/games/adnd2e/proficiencies/catalogue'
import { grantsText } from '@shared/house-rules/describe'
import type { HouseRules, Kit } from '@shared/model/house-rules'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { notify } from '@/ui/notices'
import PageSection from '@/ui/PageSection.vue'
import type { RulesEvents } from './editor'
import KitDialog from './KitDialog.vue'

const props = defineProps<{ rules: HouseRules }>()
const emit = defineEmits<RulesEvents>()

const catalogue = computed(() => catalogueOf(props.rules))
const editing = shallowRef<Kit | null>(null)
const addButton = useTemplateRef('add')

function save(label: string, rules: HouseRules) {
  editing.value = null
  emit('change', label, rules)
}

function remove(kit: Kit) {
  emit('change', `Remove ${kit.name}`, {
    ...props.rules,
    kits: props.rules.kits?.filter((each) => each !== kit),
  })
  notify(`${kit.name} is removed. Characters who have it keep their own copy.`)
  addButton.value?.focus()
}
</script>

<template>
  <PageSection title="Kits">
    <template #tools>
      <button ref="add" class="button" @click="editing = { name: '', grants: [] }"><Plus /> New kit</button>
    </template>
    <div class="card">
      <table v-if="rules.kits?.length" class="grid">
        <thead>
          <tr>
            <th>Kit</th>
            <th>Free picks</th>
            <th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="kit in rules.kits" :key="kit.name">
            <th scope="row">{{ kit.name }}</th>
            <td>{{ grantsText(kit, catalogue) || '–' }}</td>
            <td class="end">
              <button class="button small" :aria-label="`Edit ${kit.name}`" @click="editing = kit">
                Edit
              </button>
              <button class="button small quiet" :aria-label="`Remove ${kit.name}`" @click="remove(kit)">
                Remove
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="empty">None yet. A 2e character who takes a kit gets its proficiencies free.</p>
    </div>
    <KitDialog v-if="editing" :rules :kit="editing" @change="save" @close="editing = null" />
  </PageSection>
</template>

<style scoped>
tbody th {
  overflow-wrap: anywhere;
}
.quiet {
  margin-left: 4px;
}
</style>
