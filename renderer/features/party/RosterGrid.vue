<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { numeral, signed } from '@shared/core/text'
import type { Traveller } from '@shared/model/party/company'
import type { Grid, GridCell, GridRow } from '@shared/party/roster/grid'
import { jobNames } from '@shared/party/roster/jobs'
import MemberPages from './MemberPages.vue'

const props = defineProps<{ grid: Grid; readonly?: boolean }>()
defineEmits<{ roll: [row: GridRow, who: Traveller]; rollForAll: [row: GridRow] }>()

const COLUMNS = 8
const first = ref(0)
const page = computed(() => {
  const inView = <T,>(all: T[]) => all.slice(first.value, first.value + COLUMNS)
  const rows = props.grid.rows.map((row) => ({ ...row, cells: inView(row.cells) }))
  return { columns: inView(props.grid.columns), rows }
})

const textOf = ({ number }: GridCell) =>
  number ? (props.grid.signed ? signed : numeral)(number.value) : 'yes'
const sumOf = ({ number }: GridCell) =>
  number?.lines.map(({ label, amount }) => `${label} ${signed(amount)}`).join('\n')

/** The numbers are one stop for Tab, and the arrow keys move among them. Column 0 is the group check. */
const stop = ref({ row: 0, column: 0 })
function tabIndex(row: number, column: number) {
  const { row: atRow, column: atColumn } = stop.value
  const exists = atColumn ? page.value.rows[atRow]?.cells[atColumn - 1] : page.value.rows[atRow]
  return (exists ? row === atRow && column === atColumn : !row && !column) ? 0 : -1
}

const STEPS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
])

function move(event: KeyboardEvent) {
  const [down, across] = STEPS.get(event.key) ?? []
  if (down === undefined || across === undefined) return
  event.preventDefault()
  const { rows } = event.currentTarget as HTMLTableSectionElement
  for (let { row, column } = stop.value; ;) {
    const cell = rows[(row += down)]?.cells[(column += across)]
    const button = cell?.querySelector('button')
    if (!cell || button) return button?.focus()
  }
}
</script>

<template>
  <MemberPages v-model="first" :total="grid.columns.length" :size="COLUMNS" />
  <div class="card" :tabindex="readonly ? 0 : undefined" role="group" aria-label="The grid">
    <table class="grid">
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">Member</span></th>
          <th v-for="{ id, name, member } in page.columns" :key="id" scope="col" class="centre">
            {{ name }} <span v-if="member.absent" class="tag">absent</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-if="page.columns.some(({ member }) => member.jobs?.length)">
          <th scope="row" class="muted">Job today</th>
          <td v-for="{ id, member } in page.columns" :key="id" class="centre">
            <span v-for="job in jobNames(member)" :key="job" class="tag">{{ job }}</span>
          </td>
        </tr>
      </tbody>
      <tbody @keydown="move">
        <tr v-for="(row, down) in page.rows" :key="`${row.id} ${row.specialty}`">
          <th scope="row">
            <span class="name">
              {{ row.label }}
              <button
                v-if="!readonly"
                class="button quiet small"
                :aria-label="`Roll ${row.label} for everyone`"
                title="Roll for everyone"
                :tabindex="tabIndex(down, 0)"
                @focus="stop = { row: down, column: 0 }"
                @click="$emit('rollForAll', row)"
              >
                <Dices />
              </button>
            </span>
          </th>
          <td v-for="(cell, across) in row.cells" :key="across" class="centre">
            <span v-if="!cell" class="muted" aria-hidden="true">·</span>
            <span v-else-if="readonly" class="number" :class="{ best: cell.best }">{{ textOf(cell) }}</span>
            <button
              v-else
              class="number"
              :class="{ best: cell.best }"
              :aria-label="`${page.columns[across]!.name}, ${row.label}: ${textOf(cell)}${cell.best ? ', the best' : ''}`"
              :title="sumOf(cell)"
              :tabindex="tabIndex(down, across + 1)"
              @focus="stop = { row: down, column: across + 1 }"
              @click="$emit('roll', row, page.columns[across]!)"
            >
              {{ textOf(cell) }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.grid tbody tr {
  height: 33px;
}
.grid tbody :is(th, td) {
  padding-block: 2px;
}
.grid th:first-child {
  position: sticky;
  left: 0;
  z-index: 1;
  min-width: 170px;
  background: var(--card);
}
.name {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 4px;
}
td .tag {
  margin: 1px;
}
.number {
  display: inline-block;
  min-width: 34px;
  padding: 2px 6px;
  border-radius: 6px;
  text-align: center;
}
button.number:hover {
  background: var(--chip);
}
.number.best,
button.number.best:hover {
  background: var(--green);
  color: var(--on-green);
  font-weight: 600;
}
/* Where a page of members fits, the names can stay in sight as the pane scrolls. */
@container pane (width >= 700px) {
  .card {
    overflow: clip;
  }
  .grid {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
  .grid thead th {
    position: sticky;
    top: -20px;
    z-index: 2;
    background: var(--card);
    box-shadow: 0 1px var(--rule);
  }
  .grid thead th:first-child {
    z-index: 2;
    width: 200px;
  }
  .grid .centre {
    padding-inline: 1px;
  }
}
</style>
