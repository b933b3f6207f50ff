<script setup lang="ts">
import { plural } from '@shared/core/text'
import type { PreviewRow } from '@shared/files/merging/preview'
import { computed, ref } from 'vue'
import ImportRow from './ImportRow.vue'
import { summaryOf } from './summary'

const PAGE = 40

const props = defineProps<{ rows: PreviewRow[]; warnings: string[] }>()
defineEmits<{ choose: [key: string, answer: string] }>()

const rowsShown = ref(PAGE)
const warningsShown = ref(5)
const questions = computed(() => props.rows.flatMap((row) => row.differences).filter(({ ask }) => ask).length)
</script>

<template>
  <div class="stack">
    <div role="status">
      <h3>{{ summaryOf(rows) }}</h3>
      <p v-if="questions" class="muted small">
        Yours and the file’s differ in {{ plural(questions, 'place') }} where either could be right. Choose
        below.
      </p>
    </div>
    <section v-if="warnings.length" class="note warn small" aria-label="Worth a look">
      <strong>Worth a look</strong>
      <ul class="warnings">
        <li v-for="(warning, index) in warnings.slice(0, warningsShown)" :key="index">{{ warning }}</li>
      </ul>
      <button
        v-if="warnings.length > warningsShown"
        type="button"
        class="link more"
        @click="warningsShown += PAGE"
      >
        Show more ({{ (warnings.length - warningsShown).toLocaleString('en') }} left)
      </button>
    </section>
    <ul class="card plain" aria-label="What will be imported">
      <ImportRow
        v-for="row in rows.slice(0, rowsShown)"
        :key="row.key"
        :row
        @choose="(key, answer) => $emit('choose', key, answer)"
      />
    </ul>
    <button v-if="rows.length > rowsShown" type="button" class="button" @click="rowsShown += PAGE">
      Show more ({{ (rows.length - rowsShown).toLocaleString('en') }} left)
    </button>
  </div>
</template>

<style scoped>
.warnings {
  padding-left: 18px;
}
.more {
  min-height: 24px;
  color: inherit;
}
</style>
