<script setup lang="ts">
import { computed, nextTick, ref } from 'vue'
import { addItem, addNamedItem, buyItem, itemNamed, offerOf } from '@shared/character/commands/gear'
import { SOURCE } from '@shared/core/explained'
import { folded, matcher, signed } from '@shared/core/text'
import type { Command } from '@shared/model/command'
import type { ItemDefinition } from '@shared/model/definitions/common'
import { findNamed, nameIn, type Listed } from '@shared/model/definitions/content'
import { ITEM_KIND_NAMES } from '@shared/model/definitions/forms'
import { optionsNamed } from '@shared/model/form'
import { weightOf } from '@shared/model/gear/carrying'
import { priceText, worthOf } from '@shared/model/gear/coins'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SearchField from '@/ui/SearchField.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TickField from '@/ui/TickField.vue'
import { useCharacter } from '../sheet/context'
import StickyBar from '../sheet/StickyBar.vue'
import { itemInWords } from './describe-item'

const { character, content, game, rules, run } = useCharacter()

const SHELVES = optionsNamed({
  gear: 'Gear',
  weapons: 'Weapons',
  armor: 'Armour',
  magic: 'Magic',
  own: 'House rules',
})
const BY_KIND = {
  gear: 'gear',
  clothing: 'gear',
  weapon: 'weapons',
  ammunition: 'weapons',
  armor: 'armor',
  shield: 'armor',
}

const shelfOf = ({ kind, tags, source }: Listed<ItemDefinition>) =>
  source === SOURCE.houseRule ? 'own' : tags?.includes('magic') ? 'magic' : BY_KIND[kind]

const shelf = ref('gear')
const query = ref('')
const masterwork = ref(false)
const editing = computed(() => ({ character: character.value, content: content.value, game }))
const typed = computed(() => query.value.trim())
const worth = computed(() => worthOf(character.value.coins, game.gear.coins))
const entries = computed(() => [...content.value.item.values()])
const shelves = computed(() =>
  SHELVES.filter(({ value }) => entries.value.some((each) => shelfOf(each) === value)),
)

/** A search covers every shelf, and finds "longsword" and "long sword" alike. */
const offers = computed(() => {
  const matches = matcher(typed.value)
  return entries.value
    .filter((each) =>
      typed.value
        ? matches(
            folded(`${each.name} ${each.id.replaceAll('-', '')} ${each.kind} ${ITEM_KIND_NAMES[each.kind]}`),
          )
        : shelfOf(each) === shelf.value,
    )
    .map((entry) => {
      const { item, price } = offerOf(entry, masterwork.value, editing.value)
      return { entry, item, price, about: itemInWords(item, game, content.value) }
    })
})

const hasMasterwork = computed(() => offers.value.some(({ entry }) => game.gear.masterworkPrice?.(entry)))

/** What the typed name would be, unless the catalogue has exactly that. */
const own = computed(() => {
  if (!typed.value || findNamed(content.value, 'item', typed.value)) return null
  const { id, plus } = itemNamed(typed.value, editing.value)
  if (!id) return 'An item of your own'
  return `${nameIn(content.value, 'item', id)}, ${plus === undefined ? 'masterwork' : `with a magic bonus of ${signed(plus)}`}`
})

function showShelf(value: string) {
  shelf.value = value
  query.value = ''
}

/** The gear above grows by a row. The catalogue holds still, or the next click would buy the wrong thing. */
async function take(command: Command, { currentTarget }: Event) {
  const button = currentTarget as HTMLElement
  const before = button.getBoundingClientRect().top
  run(command)
  await nextTick()
  button.closest('main')?.scrollBy(0, button.getBoundingClientRect().top - before)
}

function addTyped() {
  run(addNamedItem(typed.value))
  query.value = ''
}
</script>

<template>
  <PageSection v-keep-focus title="Catalogue">
    <StickyBar>
      <SearchField
        v-model="query"
        label="Find or name an item"
        @keydown.enter.prevent="typed && (!offers.length || !own) && addTyped()"
      />
      <SegmentedField
        :model-value="typed ? null : shelf"
        label="Shelf"
        :options="shelves"
        hide-label
        @update:model-value="showShelf"
      />
      <TickField v-if="hasMasterwork" v-model="masterwork" label="Masterwork" />
      <span class="muted purse" aria-hidden="true">Purse: {{ worth ? priceText(worth) : 'empty' }}</span>
    </StickyBar>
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
          <tr v-for="{ entry, item, price, about } in offers" :key="entry.id">
            <th scope="row">
              {{ item.name }}{{ (item.quantity ?? 1) > 1 ? ` × ${item.quantity}` : '' }}
              <span class="muted small figures">{{ about }}</span>
              <span v-if="game.gear.isUntrainedWith?.(item, character, rules)" class="tag warn"
                >Not proficient</span
              >
              <span
                v-if="entry.source === SOURCE.ruling"
                class="tag"
                title="Its weight and price are Trailmark’s own."
                >Ruling</span
              >
            </th>
            <td class="end">{{ weightOf(item) }}</td>
            <td class="end">{{ price === undefined ? '–' : priceText(price) }}</td>
            <td class="end">
              <button
                v-if="price"
                type="button"
                class="button"
                :class="{ quiet: price > worth }"
                :aria-label="`Buy ${item.name}`"
                @click="take(buyItem(entry.id, masterwork), $event)"
              >
                Buy
              </button>
              <button
                type="button"
                class="button"
                :aria-label="`Add ${item.name}`"
                @click="take(addItem(entry.id, masterwork), $event)"
              >
                Add
              </button>
            </td>
          </tr>
          <tr v-if="own">
            <th scope="row" colspan="3" class="own">
              “{{ typed }}” <span class="muted small">{{ own }}</span>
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
.purse {
  margin-left: auto;
}
.figures,
.tag {
  margin-left: 6px;
}
.own {
  overflow-wrap: anywhere;
}
.button + .button {
  margin-left: 6px;
}
</style>
