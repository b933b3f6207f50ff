<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import {
  addSpell,
  castSpell,
  dropSpell,
  prepareSpell,
  regainSpell,
  renameSpell,
} from '@shared/games/adnd2e/commands'
import type { SpellLevel } from '@shared/games/adnd2e/spells'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { useCharacter } from '../../sheet/context'

const props = defineProps<{ classId: string; list: string | null; slots: SpellLevel }>()
const { content, run } = useCharacter<'adnd2e'>()

const typed = ref('')
const suggestions = computed(() =>
  [...content.value.spell.values()]
    .filter(({ levels }) => levels[props.list ?? ''] === props.slots.level)
    .map(({ name }) => name),
)

function add() {
  if (typed.value.trim() && run(addSpell(props.classId, props.slots.level, typed.value.trim())))
    typed.value = ''
}
</script>

<template>
  <div class="card" role="group" :aria-label="`Level ${slots.level} ${classId} spells`">
    <div class="row spread heading">
      <h3>Level {{ slots.level }}</h3>
      <span class="grow">
        <span class="muted">{{ slots.prepared }} prepared of </span>
        <ExplainedNumber :number="slots.total" :label="`Level ${slots.level} slots`" />
      </span>
      <form class="row" @submit.prevent="add">
        <TextField
          v-model="typed"
          :label="`New level ${slots.level} spell`"
          placeholder="Name a spell"
          :suggestions
          hide-label
        />
        <button class="button">Add</button>
      </form>
    </div>
    <table v-if="slots.spells.length" class="grid">
      <thead>
        <tr>
          <th scope="col">Spell</th>
          <th scope="col" class="centre count">Prepared</th>
          <th scope="col" class="ticks">Cast</th>
          <th scope="col" class="remove"><span class="visually-hidden">Remove</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="spell in slots.spells" :key="spell.uid">
          <td>
            <TextField
              :model-value="spell.name"
              label="Spell’s name"
              hide-label
              @update:model-value="run(renameSpell(spell.uid!, $event))"
            />
          </td>
          <td>
            <span class="stepper">
              <button
                type="button"
                class="button quiet"
                data-repeats
                :aria-label="`Prepare one less ${spell.name}`"
                @click="run(prepareSpell(spell.uid!, -1))"
              >
                <Minus />
              </button>
              <span class="figure" aria-live="polite">{{ spell.prepared }}</span>
              <button
                type="button"
                class="button quiet"
                data-repeats
                :aria-label="`Prepare one more ${spell.name}`"
                @click="run(prepareSpell(spell.uid!, 1))"
              >
                <Plus />
              </button>
            </span>
          </td>
          <td>
            <span class="row">
              <TickField
                v-for="copy in spell.prepared"
                :key="copy"
                :model-value="copy <= spell.cast"
                :label="`Cast ${spell.name}, ${copy} of ${spell.prepared}`"
                hide-label
                @update:model-value="run(($event ? castSpell : regainSpell)(spell.uid!))"
              />
            </span>
          </td>
          <td class="end">
            <RemoveButton :what="spell.name" @click="run(dropSpell(spell.uid!))" />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.heading {
  gap: 8px 14px;
  padding: 10px 14px;
}
.heading > .grow {
  flex-basis: 130px;
}
.stepper {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.count {
  width: 110px;
}
.ticks {
  width: 24%;
}
.remove {
  width: 56px;
}
</style>
