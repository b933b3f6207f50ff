<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { oddsOf } from '@shared/checks/check'
import { checkHeading, checksBeside } from '@shared/checks/choices'
import { fieldsFor } from '@shared/checks/request'
import { displayName } from '@shared/model/describe'
import { vKeepFocus } from '@/ui/keep-focus'
import OddsChart from '@/ui/OddsChart.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import CheckForm from './CheckForm.vue'
import CheckOutcome from './CheckOutcome.vue'
import CheckSum from './CheckSum.vue'
import CheckVerdict from './CheckVerdict.vue'
import CorrectionControls from './CorrectionControls.vue'
import CorrectionDice from './CorrectionDice.vue'
import DiceControls from './DiceControls.vue'
import { useCheckPanel, type CheckTask } from './panel'
import { useCheck } from './use-check'

const props = defineProps<{ task: CheckTask }>()
const panel = useCheckPanel()
const using = useCheck(props.task)
const { view, phase, onTodaysSheet, act } = using
const procedure = computed(() => using.check.value.procedure)
const request = computed(() => view.value.request)
const result = computed(() => view.value.result)
const fields = computed(() => fieldsFor(procedure.value, view.value.circumstances))
const correcting = computed(() => phase.value === 'correcting')

const beside = checksBeside(props.task, request.value.character, using.book.offers)
const siblings = computed(() =>
  [...new Set([...beside, procedure.value])].map(({ id, name }) => ({ value: id, label: name })),
)
/** Part-way through a chain, the check that is about to be rolled. Otherwise the first. */
const check = computed(() => (result.value?.needs?.chance != null ? result.value.needs : result.value))
const odds = computed(() => (result.value ? oddsOf(request.value) : null))
const unitOf = (name: string) => (fields.value[name]?.kind === 'number' ? fields.value[name].unit : undefined)

const root = useTemplateRef('root')

function cancel() {
  if (props.task.correcting && props.task.correcting === view.value.entry) panel.close()
  else act({ kind: 'cancel' })
}

onMounted(() =>
  (root.value?.querySelector<HTMLElement>('[data-roll]') ?? root.value?.querySelector('h2'))?.focus({
    preventScroll: true,
  }),
)
</script>

<template>
  <div ref="root" v-keep-focus class="stack panel" @keydown.esc="correcting ? cancel() : panel.close()">
    <div class="head">
      <div class="grow">
        <h2 tabindex="-1">{{ checkHeading(request) }}</h2>
        <p class="muted">{{ displayName(request.character) }}</p>
      </div>
      <button class="button quiet" aria-label="Close the check" @click="panel.close()"><X /></button>
    </div>
    <component
      :is="siblings.length > 4 ? SelectField : SegmentedField"
      v-if="siblings.length > 1 && !correcting"
      label="What to do"
      hide-label
      :options="siblings"
      :model-value="procedure.id"
      @update:model-value="act({ kind: 'switch', procedure: $event })"
    />
    <p v-if="correcting" class="note warn">
      Correcting: change any input or die. Nothing is stored until you save.
      <template v-if="onTodaysSheet">This roll did not keep its sheet, so the sum is from today’s.</template>
    </p>

    <CheckForm
      :key="procedure.id"
      :fields
      :values="request.with"
      @set="(name, value) => act({ kind: 'set', name, value })"
    />
    <CorrectionDice v-if="correcting" :using />
    <TickField
      label="Secret: kept out of players’ copies"
      :hint="view.secret ? 'It still shows here, so the GM should roll it.' : undefined"
      :model-value="view.secret"
      @update:model-value="act({ kind: 'secret', secret: $event })"
    />

    <template v-if="result && check">
      <CheckSum :check />
      <OddsChart
        v-if="odds"
        :title="odds.title"
        :points="odds.points"
        :current="request.with[odds.input]"
        :unit="unitOf(odds.input)"
      />
    </template>

    <div class="stack foot">
      <CheckVerdict v-if="result && check" :check :result :risk="procedure.risk" />
      <DiceControls v-if="result && (!correcting || result.needs)" :using />
      <div role="status" aria-label="Result"><CheckOutcome :using /></div>
      <CorrectionControls v-if="correcting" :using @save="act({ kind: 'save' })" @cancel="cancel" />
    </div>

    <ul v-if="result?.reminders.length" class="muted small reminders" aria-label="Reminders">
      <li v-for="reminder in result.reminders" :key="reminder">{{ reminder }}</li>
    </ul>
    <p class="muted small">{{ procedure.rule }}</p>
  </div>
</template>

<style scoped>
.panel {
  gap: 8px;
}
.head {
  display: flex;
  align-items: flex-start;
}
.reminders {
  display: grid;
  gap: 3px;
  padding-left: 16px;
}
/* However long the form, the dice and the result stay in sight. */
@media (height >= 560px) {
  .foot {
    gap: 8px;
    position: sticky;
    bottom: -28px;
    margin-inline: -6px;
    padding: 10px 6px;
    border-top: 1px solid var(--rule);
    background: var(--card);
  }
  .panel :deep(:is(input, select)) {
    scroll-margin-bottom: 280px;
  }
}
</style>
