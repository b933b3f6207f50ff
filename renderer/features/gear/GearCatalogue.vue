<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import { notify } from '@/ui/notices'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SearchField from '@/ui/SearchField.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import { capitalised, folded, matcher } from '@shared/core/text'
import { weightOf } from '@shared/model/gear/carrying'
import {
  catalogueFor,
  itemFor,
  priceText,
  withItem,
  withPurchase,
  worthOf,
  type CatalogueEntry,
} from '@shared/character/shopping'
import type { Item } from '@shared/model/gear/item'
import { LIMITS } from '@shared/core/limits'
import { computed, ref } from 'vue'
import { figuresText, KIND_NAMES } from './describe-item'

const { character, edit } = useCharacter()

const SHELVES = [
  { value: 'gear', label: 'Gear', kinds: ['gear'] },
  { value: 'weapons', label: 'Weapons', kinds: ['weapon', 'ammunition'] },
  { value: 'armor', label: 'Armour', kinds: ['armor', 'shield'] },
]
const shelf = ref('gear')
const query = ref('')
const typed = computed(() => query.value.trim())
const worth = computed(() => worthOf(character.value.coins, character.value.system))

/** A search covers every shelf, and finds "longsword" and "long sword" alike. */
const offers = computed(() => {
  const matches = matcher(typed.value)
  const { kinds } = SHELVES.find(({ value }) => value === shelf.value)!
  return catalogueFor(character.value.system)
    .filter(({ id, name, kind }) =>
      typed.value
        ? matches(folded(`${name} ${id.replaceAll('-', '')} ${kind} ${KIND_NAMES[kind]}`))
        : kinds.includes(kind),
    )
    .map((entry) => ({ entry, item: itemFor(character.value, entry) }))
})

function showShelf(value: string) {
  shelf.value = value
  query.value = ''
}

function gain(label: string, { gear = [], coins }: typeof character.value, told: string) {
  if (gear.length > LIMITS.listLength)
    return notify(`The gear holds at most ${LIMITS.listLength} rows.`, { tone: 'warn' })
  edit(label, (draft) => void Object.assign(draft, { gear, coins }))
  notify(told)
}

const add = (item: Item) => gain(`Add ${item.name}`, withItem(character.value, item), `${item.name} added.`)

function addTyped() {
  add({ name: typed.value })
  query.value = ''
}

function buy(entry: CatalogueEntry) {
  const price = priceText(entry.price)
  const after = withPurchase(character.value, entry)
  if (after) gain(`Buy ${entry.name}`, after, `${entry.name} bought for ${price}.`)
  else
    notify(`${entry.name} costs ${price}, and the purse is ${priceText(entry.price - worth.value)} short.`, {
      tone: 'warn',
    })
}
</script>

<template>
  <PageSection v-keep-focus title="Catalogue">
    <template #tools>
      <SearchField
        v-model="query"
        label="Find or name an item"
        @keydown.enter.prevent="typed && !offers.length && addTyped()"
      />
      <SegmentedField
        :model-value="typed ? null : shelf"
        label="Shelf"
        :options="SHELVES"
        hide-label
        @update:model-value="showShelf"
      />
    </template>
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col" class="end">Pounds</th>
            <th scope="col" class="end">Price</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ entry, item } in offers" :key="entry.id">
            <th scope="row">
              {{ entry.name }}{{ (item.quantity ?? 1) > 1 ? ` × ${item.quantity}` : '' }}
              <span class="muted small figures">{{ capitalised(figuresText(item, entry.weapon)) }}</span>
            </th>
            <td class="end">{{ weightOf(item) }}</td>
            <td class="end">{{ priceText(entry.price) }}</td>
            <td class="end">
              <button
                v-if="entry.price"
                type="button"
                class="button"
                :class="{ quiet: entry.price > worth }"
                :aria-label="`Buy ${entry.name}`"
                @click="buy(entry)"
              >
                Buy
              </button>
              <button type="button" class="button" :aria-label="`Add ${entry.name}`" @click="add(item)">
                Add
              </button>
            </td>
          </tr>
          <tr v-if="typed">
            <th scope="row" colspan="3" class="own">
              “{{ typed }}” <span class="muted small">An item of your own</span>
            </th>
            <td class="end">
              <button type="button" class="button" :aria-label="`Add your own: ${typed}`" @click="addTyped">
                Add
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="muted small">Buy pays from the purse and takes the change. Add costs nothing.</p>
  </PageSection>
</template>

<style scoped>
.figures {
  margin-left: 6px;
}
.own {
  overflow-wrap: anywhere;
}
.button + .button {
  margin-left: 6px;
}
</style>
