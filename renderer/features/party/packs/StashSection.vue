<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  addToStash,
  changeInStash,
  coinsOf,
  dropFromStash,
  gearOf,
  giveItem,
  setPurse,
  splitPurse,
} from '@shared/party/packs/stash'
import { newId } from '@/storage/tables'
import NumberField from '@/ui/NumberField.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { useParty } from '../context'
import CoinFields from './CoinFields.vue'

const { party, company, apply, attempt } = useParty()

const gear = computed(() => gearOf(company.value, undefined))
const suggestions = computed(() => [...company.value.content.item.values()].map(({ name }) => name))
const members = computed(() => company.value.present.map(({ id, name }) => ({ value: id, label: name })))
const name = ref('')
const quantity = ref<number | null>(null)

function add() {
  if (!attempt(() => addToStash(company.value, name.value, quantity.value, newId()), { quietly: true }))
    return
  name.value = ''
  quantity.value = null
}

const give = (uid: string, count: number, to: string) =>
  attempt(() =>
    giveItem(
      company.value,
      undefined,
      company.value.present.find(({ id }) => id === to),
      uid,
      count,
      newId(),
    ),
  )
</script>

<template>
  <PageSection title="The purse">
    <div class="card padded row spread purse">
      <CoinFields
        whose="in the purse"
        :coins="coinsOf(company, undefined)"
        @change="apply(setPurse(party, $event), 'Change the purse')"
      />
      <button class="button" @click="attempt(() => splitPurse(company))">Split among those present</button>
    </div>
  </PageSection>
  <PageSection v-keep-focus title="The stash">
    <div v-if="gear.length" class="card">
      <table class="grid">
        <thead>
          <tr>
            <th>Item</th>
            <th>How many</th>
            <th>Pounds each</th>
            <th>Give it all to</th>
            <th><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ uid = '', name: item, quantity: count = 1, weight } in gear" :key="uid">
            <th scope="row">{{ item }}</th>
            <td>
              <NumberField
                :label="`${item}, how many`"
                hide-label
                :max="1_000_000"
                :model-value="count"
                @update:model-value="
                  apply(changeInStash(company, uid, { quantity: $event }), `Change ${item}`)
                "
              />
            </td>
            <td>
              <NumberField
                :label="`${item}, pounds each`"
                hide-label
                step="any"
                :max="100_000"
                :model-value="weight ?? 0"
                @update:model-value="apply(changeInStash(company, uid, { weight: $event }), `Change ${item}`)"
              />
            </td>
            <td>
              <SelectField
                :label="`Give ${item} to`"
                hide-label
                placeholder="Choose…"
                :options="members"
                @update:model-value="give(uid, count, $event)"
              />
            </td>
            <td class="end">
              <RemoveButton :what="item" @click="attempt(() => dropFromStash(company, uid))" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <form class="row purse" aria-label="Add to the stash" @submit.prevent="add">
      <TextField v-model="name" class="grow" label="Treasure or gear" :suggestions />
      <NumberField
        v-model="quantity"
        label="How many"
        optional
        :min="1"
        :max="1_000_000"
        @clear="quantity = null"
      />
      <button class="button">Add to the stash</button>
    </form>
  </PageSection>
</template>

<style scoped>
.purse {
  align-items: end;
}
</style>
