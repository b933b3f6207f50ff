<script setup lang="ts">
import type { Table } from '../paper/blocks'

defineProps<{ table: Table }>()
</script>

<template>
  <table :class="{ upright: table.upright }">
    <colgroup>
      <col v-for="({ width }, index) in table.columns" :key="index" :style="{ width }" />
    </colgroup>
    <!-- The title is in the head, so that it repeats on each page with the column names. -->
    <thead>
      <tr>
        <td :colspan="table.columns.length">
          <div class="title">
            <h2>{{ table.title }}</h2>
            <span>{{ table.aside }}</span>
          </div>
        </td>
      </tr>
      <tr>
        <th v-for="({ title, kind }, index) in table.columns" :key="index" scope="col" :class="kind">
          <span>{{ title }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="(cells, row) in table.rows"
        :key="row"
        :class="{ across: cells.length < table.columns.length }"
      >
        <td
          v-for="(cell, index) in cells"
          :key="index"
          :colspan="cells.length > 1 ? undefined : table.columns.length"
          :class="table.columns[index]?.kind"
        >
          <template v-if="typeof cell === 'string'">{{ cell }}</template>
          <div v-else-if="Array.isArray(cell)" class="ticks">
            <span v-for="({ name, boxes, ticked }, place) in cell" :key="place" :class="{ unnamed: !name }">
              <span v-for="box in boxes" :key="box" class="box">{{ box <= ticked ? '×' : '' }}</span>
              {{ name }}
            </span>
          </div>
          <template v-else>
            <span :class="{ best: cell.best }">{{ cell.text }}</span>{{ ' ' }}
            <span v-if="cell.note" class="note">{{ cell.note }}</span>
            <p v-if="cell.secret" class="note secret"><b>GM only:</b> {{ cell.secret }}</p>
          </template>
        </td>
      </tr>
      <tr v-for="row in table.blankRows ?? 0" :key="`blank-${row}`" class="blank">
        <td v-for="(_, index) in table.columns" :key="index" />
      </tr>
    </tbody>
  </table>
</template>
