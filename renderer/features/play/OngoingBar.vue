<script setup lang="ts">
// What is on the character just now, and the ways to add to it and end it.
import { Plus, X } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { setEnding, takeOff } from '@shared/character/commands/ongoing'
import { ongoingMark, woundMarks } from '@shared/character/standing'
import type { Ongoing } from '@shared/model/ongoing'
import { vKeepFocus } from '@/ui/keep-focus'
import { useCharacter } from '../sheet/context'
import EndingField from './EndingField.vue'
import OngoingPicker from './OngoingPicker.vue'
import TimePassing from './TimePassing.vue'

const { character, sheet, run } = useCharacter()

const adding = ref(false)
const addButton = useTemplateRef('addButton')
const keyOf = ({ kind, id }: Ongoing) => `${kind} ${id}`
const openKey = ref<string | null>(null)
const opened = computed(() => sheet.value.ongoing.find((each) => keyOf(each) === openKey.value))

function toggle(key: string | null) {
  adding.value = key === null && !adding.value
  openKey.value = key === openKey.value ? null : key
}

function stopAdding() {
  adding.value = false
  addButton.value?.focus()
}
</script>

<template>
  <section v-keep-focus class="stack" aria-label="Conditions and spells in effect">
    <div class="row">
      <strong
        v-for="{ text, tone } in woundMarks(character, sheet)"
        :key="text"
        class="tag mark"
        :class="tone"
        >{{ text }}</strong
      >
      <span
        v-for="each in sheet.ongoing"
        :key="keyOf(each)"
        class="tag mark"
        :class="ongoingMark(each, sheet).tone"
      >
        <button
          type="button"
          :title="each.text"
          :aria-expanded="each === opened"
          @click="toggle(keyOf(each))"
        >
          {{ ongoingMark(each, sheet).text }}
        </button>
        <button type="button" :aria-label="`End ${each.name}`" title="End it" @click="run(takeOff(each))">
          <X />
        </button>
      </span>
      <button
        ref="addButton"
        type="button"
        class="button small"
        :aria-expanded="adding"
        @click="toggle(null)"
      >
        <Plus /> Condition or spell
      </button>
      <TimePassing v-if="sheet.ongoing.some(({ secondsLeft }) => secondsLeft)" />
    </div>
    <OngoingPicker v-if="adding" @done="stopAdding" />
    <div
      v-else-if="opened"
      :key="openKey!"
      class="card padded stack"
      role="group"
      :aria-label="opened.name"
      @keydown.esc="openKey = null"
    >
      <p>
        <strong>{{ opened.name }}.</strong> {{ opened.text
        }}<span v-if="opened.level" class="muted"> · at level {{ opened.level }}</span>
      </p>
      <EndingField :model-value="opened" @update:model-value="run(setEnding(opened, $event ?? {}))" />
    </div>
  </section>
</template>

<style scoped>
.mark {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  min-height: 26px;
  padding-inline: 10px;
  border-radius: 13px;
  font-size: 12.5px;
}
.mark button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  min-width: 24px;
  min-height: 24px;
  text-align: left;
}
.mark:has(button) {
  padding-right: 3px;
}
</style>
