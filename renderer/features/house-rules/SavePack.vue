<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import { same } from '@shared/core/plain-data'
import { systemOf } from '@shared/files/merging/library'
import { displayName } from '@shared/model/describe'
import { useRecords } from '@/storage/records'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify, notifyFailure } from '@/ui/notices'
import SelectField from '@/ui/SelectField.vue'
import { savePack, type Pack } from './packs'

const props = defineProps<Pack>()
const records = useRecords()

/** The table's rules do not hold for a party's members, so a GM with a party is asked which are meant. */
const otherParties = computed(() =>
  records.parties.filter(
    ({ members, houseRules = {} }) => !props.system && members?.length && !same(houseRules, props.rules),
  ),
)
const hasRules = ({ houseRules = {} }) => Object.keys(houseRules).length > 0
const options = computed(() => [
  ...otherParties.value.map((party) => ({
    value: party.id,
    label: `The members of ${displayName(party)}${hasRules(party) ? '' : ' (no house rules)'}`,
  })),
  { value: 'table', label: 'Characters in no party (the rules on this screen)' },
])
const whose = ref<string>()

async function save() {
  const party = otherParties.value.find(({ id }) => id === whose.value)
  whose.value = undefined
  try {
    const saved = await savePack(
      party ? { name: displayName(party), rules: party.houseRules ?? {}, system: systemOf(party) } : props,
    )
    if (saved) notify(`Saved ${saved}.`)
  } catch (error) {
    notifyFailure(error)
  }
}

const begin = () =>
  otherParties.value.length ? (whose.value = otherParties.value.find(hasRules)?.id ?? 'table') : save()
</script>

<template>
  <button class="button" @click="begin"><Download /> Save as a pack</button>
  <ModalDialog v-if="whose" title="Which rules?" @close="whose = undefined" @submit="save">
    <p>
      A party’s members go by its own house rules, and not by the ones on this screen. Hand your players their
      party’s, so that you both see the same numbers.
    </p>
    <SelectField v-model="whose" label="Save the rules for" :options />
    <template #actions>
      <button type="button" class="button" @click="whose = undefined">Cancel</button>
      <button class="button primary">Save</button>
    </template>
  </ModalDialog>
</template>
