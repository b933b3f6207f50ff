<script setup lang="ts">
import type { Block } from '../paper/blocks'
import PrintedTable from './PrintedTable.vue'

defineProps<{ block: Block }>()
</script>

<template>
  <section :class="{ dense: block.dense }">
    <PrintedTable v-if="block.kind === 'table'" :table="block" />
    <div v-else class="title">
      <h2>{{ block.title }}</h2>
      <span>{{ block.aside }}</span>
    </div>
    <ul
      v-if="block.kind === 'list'"
      :class="{ figures: block.figures }"
      :style="{ '--columns': block.columns }"
    >
      <li v-for="({ name, text, boxes = 0, ticked = 0 }, index) in block.entries" :key="index">
        <b>{{ name }}</b>{{ ' ' }}
        <span v-for="box in boxes" :key="box" class="box">{{ box <= ticked ? '×' : '' }}</span>
        <span>{{ text }}</span>
      </li>
    </ul>
    <p v-if="block.kind === 'prose'" class="prose" :class="{ secret: block.secret }">{{ block.text }}</p>
    <p v-if="block.footnote" class="note footnote">{{ block.footnote }}</p>
  </section>
</template>
