<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Coins } from '@shared/model/gear/item'
import { bearersOf } from '@shared/model/party/kit'
import { coinsInWords, coinsOf, gearOf, giveCoins, giveItem } from '@shared/party/packs/stash'
import { newId } from '@/storage/tables'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { useParty } from '../context'
import CoinFields from './CoinFields.vue'

const { company, attempt } = useParty()

/** No character's id is empty. */
const STASH = ''
const holders = computed(() => [
  ...bearersOf(company.value).map(({ id, name }) => ({ value: id, label: name })),
  { value: STASH, label: 'The stash and purse' },
])
const [fromId, toId] = [ref(holders.value[0]!.value), ref(holders.value[1]!.value)]
const holderOf = (id: string) => company.value.everyone.find((who) => who.id === id)
const [from, to] = [computed(() => holderOf(fromId.value)), computed(() => holderOf(toId.value))]

const items = computed(() => gearOf(company.value, from.value).filter(({ quantity }) => quantity !== 0))
const uid = ref('')
const item = computed(() => items.value.find((each) => each.uid === uid.value))
const count = ref(1)
watch(item, (chosen) => (count.value = chosen?.quantity ?? 1))
const coins = shallowRef<Coins>({})

function handItem() {
  if (attempt(() => giveItem(company.value, from.value, to.value, uid.value, count.value, newId())))
    uid.value = ''
}

function handCoins() {
  if (attempt(() => giveCoins(company.value, from.value, to.value, coins.value))) coins.value = {}
}
</script>

<template>
  <PageSection title="Hand something over">
    <div class="card padded stack">
      <div class="row">
        <SelectField v-model="fromId" label="From" :options="holders" />
        <SelectField v-model="toId" label="To" :options="holders" />
      </div>
      <form class="row" aria-label="Give an item" @submit.prevent="handItem">
        <SelectField
          label="Item"
          :placeholder="items.length ? 'Choose…' : 'Nothing to give'"
          :options="
            items.map(({ uid: value = '', name, quantity = 1 }) => ({
              value,
              label: quantity > 1 ? `${name} × ${quantity}` : name,
            }))
          "
          :model-value="item && uid"
          @update:model-value="uid = $event"
        />
        <NumberField
          v-if="(item?.quantity ?? 1) > 1"
          v-model="count"
          label="How many of them"
          :min="1"
          :max="item!.quantity!"
        />
        <button class="button" :disabled="!item">Give the item</button>
      </form>
      <form class="row" aria-label="Give coins" @submit.prevent="handCoins">
        <CoinFields whose="to give" :coins :out-of="coinsOf(company, from)" @change="coins = $event" />
        <button class="button">Give the coins</button>
      </form>
      <p class="muted small">
        {{ from?.name ?? 'The purse' }} has {{ coinsInWords(coinsOf(company, from)) || 'no coins' }}.
      </p>
    </div>
  </PageSection>
</template>

<style scoped>
form {
  align-items: end;
}
</style>
