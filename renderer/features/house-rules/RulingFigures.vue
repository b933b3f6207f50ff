<script setup lang="ts">
import type { System } from '@shared/model/character'
import { FIGURES, type FigureId } from '@shared/model/figures'
import type { HouseRules } from '@shared/model/house-rules'
import { RULINGS } from '@shared/reference/rulings'
import { computed } from 'vue'
import PageSection from '@/ui/PageSection.vue'
import { withFigure, type RulesEvents } from './editor'
import OwnFigure from './OwnFigure.vue'

const props = defineProps<{ rules: HouseRules; system: System }>()
const emit = defineEmits<RulesEvents>()

const shown = computed(() =>
  RULINGS.filter(({ system }) => (system ?? props.system) === props.system)
    .flatMap(({ figures = [] }) => figures)
    .map((id) => ({ id, ...FIGURES[id] })),
)

const set = (id: FigureId, value: number | undefined) =>
  emit('change', 'Change a ruling’s figure', {
    ...props.rules,
    figures: withFigure(props.rules.figures, id, value),
  })
</script>

<template>
  <PageSection title="Rulings">
    <p class="muted">
      Where the sources give no figure, Trailmark uses the one in grey. Type your own, or empty a field to go
      back.
    </p>
    <div class="card padded figures">
      <OwnFigure
        v-for="{ id, label, value, min, max } in shown"
        :key="id"
        v-bind="{ label, min, max }"
        :usual="value"
        :model-value="rules.figures?.[id]"
        @update:model-value="set(id, $event)"
      />
    </div>
  </PageSection>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  gap: 8px 40px;
}
</style>
