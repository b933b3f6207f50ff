<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { addFeature, dropFeature } from '@shared/character/commands/ongoing'
import { isOwnFeature } from '@shared/character/commands/own-feature'
import { optionsIn } from '@shared/model/form'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../sheet/context'

const OwnFeatureDialog = defineAsyncComponent(() => import('./OwnFeatureDialog.vue'))
const { character, sheet, content, game, rules, run } = useCharacter()

/** The character's own feature whose form is open. A new one has no id. */
const editing = ref<{ id?: string }>()

const others = computed(() =>
  optionsIn(content.value, 'feature').filter(
    ({ value }) => !sheet.value.features.some(({ id }) => id === value),
  ),
)
</script>

<template>
  <PageSection v-keep-focus title="Features">
    <template #tools>
      <button class="button" @click="editing = {}">Make your own</button>
      <SelectField
        label="Add a feature"
        hide-label
        placeholder="Add a feature…"
        :options="others"
        @update:model-value="run(addFeature($event))"
      />
    </template>
    <div v-if="sheet.features.length" class="card">
      <table class="grid" aria-label="Features">
        <tbody>
          <tr v-for="each in sheet.features" :key="each.id">
            <th scope="row">
              {{ each.name }} {{ each.figure }} <span v-if="each.from" class="tag">{{ each.from }}</span>
              <div class="muted small">{{ each.text }}</div>
            </th>
            <td class="end">
              <button
                v-if="!each.from && isOwnFeature(each.feature, { character, game, rules })"
                class="button quiet small"
                :aria-label="`Change ${each.name}`"
                @click="editing = { id: each.feature }"
              >
                Change
              </button>
              <RemoveButton v-if="!each.from" :what="each.name" @click="run(dropFeature(each.id))" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted">None yet.</p>
    <OwnFeatureDialog v-if="editing" :id="editing.id" @close="editing = undefined" />
  </PageSection>
</template>

<style scoped>
.grid tr:first-child {
  border-top: 0;
}
</style>
