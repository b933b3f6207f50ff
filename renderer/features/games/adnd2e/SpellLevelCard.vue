<script setup lang="ts">
import RemoveButton from '@/ui/RemoveButton.vue'
import { useCharacter } from '@/features/sheet/context'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import type { SpellLevel, SpellRow } from '@shared/games/adnd2e/spells'
import { Minus, Plus } from '@lucide/vue'
import { ref } from 'vue'

const props = defineProps<{ classId: string; slots: SpellLevel }>()
const { edit, pick, drop } = useCharacter<'adnd2e'>()

const typed = ref('')

/** A new spell is prepared at once if a slot is free. */
function add() {
  const name = typed.value.trim()
  if (!name) return
  const { level, prepared, total } = props.slots
  const spell = { name, class: props.classId, level, prepared: prepared < total.value ? 1 : 0 }
  edit(`Add ${name}`, (draft) => void (draft.spells ??= []).push(spell))
  typed.value = ''
}

const rename = ({ index }: SpellRow, name: string) =>
  edit(`Rename spell ${index + 1}`, (draft) => void (draft.spells![index]!.name = name), { typing: true })

function prepare({ index, name, prepared, cast }: SpellRow, more: 1 | -1) {
  const count = Math.min(99, Math.max(0, prepared + more))
  if (count === prepared) return
  pick(
    `${more > 0 ? 'Prepare' : 'Put aside'} ${name}`,
    (draft) => void Object.assign(draft.spells![index]!, { prepared: count, cast: Math.min(cast, count) }),
  )
}

const tick = ({ index, name, cast }: SpellRow, ticked: boolean) =>
  edit(
    `${ticked ? 'Cast' : 'Regain'} ${name}`,
    (draft) => void (draft.spells![index]!.cast = cast + (ticked ? 1 : -1)),
  )

const remove = ({ index, name }: SpellRow) =>
  drop(`Remove ${name}`, (draft) => void draft.spells!.splice(index, 1))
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
        <tr v-for="spell in slots.spells" :key="spell.index">
          <td>
            <TextField
              :model-value="spell.name"
              label="Spell’s name"
              hide-label
              @update:model-value="rename(spell, $event)"
            />
          </td>
          <td>
            <span class="stepper">
              <button
                type="button"
                class="button quiet"
                data-repeats
                :aria-label="`Prepare one less ${spell.name}`"
                @click="prepare(spell, -1)"
              >
                <Minus />
              </button>
              <span class="figure" aria-live="polite">{{ spell.prepared }}</span>
              <button
                type="button"
                class="button quiet"
                data-repeats
                :aria-label="`Prepare one more ${spell.name}`"
                @click="prepare(spell, 1)"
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
                @update:model-value="tick(spell, $event)"
              />
            </span>
          </td>
          <td class="end">
            <RemoveButton :what="spell.name" @click="remove(spell)" />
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
