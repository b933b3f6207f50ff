<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { addFeature, dropFeature, regainUse, useFeature } from '@shared/character/commands/ongoing'
import { optionsIn } from '@shared/model/form'
import type { FeatureRow } from '@shared/model/sheet'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../sheet/context'

const { sheet, content, run } = useCharacter()

const others = computed(() =>
  optionsIn(content.value, 'feature').filter(
    ({ value }) => !sheet.value.features.some(({ id }) => id === value),
  ),
)
const isUsed = ({ id, uses }: FeatureRow) => uses || content.value.feature.get(id)?.inUse?.length
const left = ({ uses, spent }: FeatureRow) => Math.max(0, (uses?.value ?? 0) - spent)
</script>

<template>
  <PageSection v-keep-focus title="Features">
    <template #tools>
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
              {{ each.name }} <span v-if="each.from" class="tag">{{ each.from }}</span>
              <div class="muted small">{{ each.text }}</div>
            </th>
            <td class="end">
              <template v-if="each.uses">
                <span class="muted">{{ left(each) }} left of </span>
                <ExplainedNumber :number="each.uses" :label="`Uses of ${each.name} a day`" />
              </template>
            </td>
            <td class="end">
              <button
                v-if="each.spent"
                class="button quiet small"
                :aria-label="`Regain a use of ${each.name}`"
                title="Regain a use"
                @click="run(regainUse(each.id))"
              >
                <Undo2 />
              </button>
              <button
                v-if="isUsed(each)"
                class="button small"
                :aria-label="`Use ${each.name}`"
                :disabled="each.uses && !left(each)"
                @click="run(useFeature(each.id))"
              >
                Use
              </button>
              <RemoveButton v-if="!each.from" :what="each.name" @click="run(dropFeature(each.id))" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted">None yet.</p>
  </PageSection>
</template>

<style scoped>
.grid tr:first-child {
  border-top: 0;
}
</style>
