<script setup lang="ts">
import { vKeepFocus } from '@/ui/keep-focus'
import OddsChart from '@/ui/OddsChart.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { X } from '@lucide/vue'
import { displayName } from '@shared/model/describe'
import { oddsOf } from '@shared/checks/check'
import { checkHeading, checksBeside } from '@shared/checks/choices'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useAttempt } from './attempt'
import CheckForm from './CheckForm.vue'
import CheckOutcome from './CheckOutcome.vue'
import CheckSum from './CheckSum.vue'
import CheckVerdict from './CheckVerdict.vue'
import DiceControls from './DiceControls.vue'
import { useCheckPanel, type CheckTask } from './panel'

const props = defineProps<{ task: CheckTask }>()
const panel = useCheckPanel()
const attempt = useAttempt(props.task)
const { procedure, fields, request, outcome, result, secret, correcting } = attempt

const { character } = request.value
const siblings = computed(() =>
  checksBeside(
    { procedure: props.task.procedure, with: props.task.with ?? {} },
    character,
    props.task.circumstances?.midnight,
  ).map(({ id, name }) => ({ value: id, label: name })),
)
/** Part-way through a chain, the check that is about to be rolled. Otherwise the first. */
const check = computed(() => (result.value?.needs?.chance != null ? result.value.needs : result.value))
const odds = computed(() => (result.value ? oddsOf(request.value) : null))
const unitOf = (name: string) => (fields.value[name]?.kind === 'number' ? fields.value[name].unit : undefined)

const root = useTemplateRef('root')
onMounted(() =>
  (root.value?.querySelector<HTMLElement>('[data-roll]') ?? root.value?.querySelector('h2'))?.focus({
    preventScroll: true,
  }),
)
</script>

<template>
  <div ref="root" v-keep-focus class="stack panel" @keydown.esc="panel.close()">
    <div class="head">
      <div class="grow">
        <h2 tabindex="-1">{{ checkHeading(request) }}</h2>
        <p class="muted">{{ displayName(request.character) }}</p>
      </div>
      <button class="button quiet" aria-label="Close the check" @click="panel.close()"><X /></button>
    </div>
    <component
      :is="siblings.length > 4 ? SelectField : SegmentedField"
      v-if="siblings.length > 1"
      label="What to do"
      hide-label
      :options="siblings"
      :model-value="procedure.id"
      @update:model-value="attempt.switchTo"
    />
    <p v-if="correcting" class="note warn row">
      <span class="grow"
        >Correcting: change any input, and the dice stay.{{
          task.correcting ? ' The sum is taken from today’s sheet.' : ''
        }}</span
      >
      <button class="button small" @click="correcting = false">Done</button>
    </p>

    <CheckForm :key="procedure.id" :fields :values="request.with" @set="attempt.set" />
    <TickField
      label="Secret: hide the result from players"
      :model-value="secret"
      @update:model-value="attempt.setSecret"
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
      <CheckVerdict v-if="result && check" :check :result />
      <DiceControls v-if="result" :attempt />
      <div role="status" aria-label="Result">
        <p v-if="!outcome.ok" class="note bad">{{ outcome.error.message }}</p>
        <CheckOutcome v-else :attempt />
      </div>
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
