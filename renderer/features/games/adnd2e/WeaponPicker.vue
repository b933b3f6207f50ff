<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Basis } from '@shared/games/adnd2e/basis'
import { learnWeapon } from '@shared/games/adnd2e/commands'
import { searchWeapons } from '@shared/games/adnd2e/weapon-offers'
import { nameIn } from '@shared/model/definitions/content'
import SearchField from '@/ui/SearchField.vue'
import { useCharacter } from '../../sheet/context'

const props = defineProps<{ basis: Basis }>()
const { sheet, content, run } = useCharacter<'adnd2e'>()

const query = ref('')
const typed = computed(() => query.value.trim())
const found = computed(() => searchWeapons(props.basis, typed.value))
const carriedUntrained = computed(
  () =>
    new Set(
      sheet.value.weapons
        .filter(({ id, training }) => id && (training === 'related' || training === 'untrained'))
        .map(({ id }) => id),
    ),
)

function learn(id: string) {
  run(learnWeapon(id))
  query.value = ''
}
</script>

<template>
  <div class="row">
    <SearchField
      v-model="query"
      label="Weapon to learn"
      @keydown.enter.prevent="found.meant && learn(found.meant)"
    />
    <button v-for="id in carriedUntrained" :key="id" type="button" class="button quiet" @click="learn(id)">
      Learn {{ nameIn(content, 'item', id).toLowerCase() }}
    </button>
  </div>
  <ul v-if="typed || sheet.slots.weapon.left > 0" class="plain offers" aria-label="Weapons on offer">
    <li v-for="{ id, name, damage, held, objection } in found.offers" :key="id">
      <button
        type="button"
        class="button"
        :aria-label="`Add ${name}`"
        :title="objection ?? undefined"
        :disabled="held"
        @click="learn(id)"
      >
        {{ name }}
        <span v-if="held" class="tag">Learnt</span>
        <span v-else-if="objection" class="tag warn">Not allowed</span>
        <span v-else class="muted small">{{ damage }}</span>
      </button>
    </li>
    <li v-if="found.own">
      <button type="button" class="button" :aria-label="`Add your own: ${typed}`" @click="learn(found.own)">
        <span class="own">“{{ typed }}”</span> <span class="muted small">Your own</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.offers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 6px;
}
.offers .button {
  width: 100%;
  justify-content: space-between;
}
.muted {
  font-weight: 400;
}
.own {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
