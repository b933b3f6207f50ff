<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/core/text'
import { D20_ABILITIES } from '@shared/games/d20/abilities'
import { levelsOf, RAISE_EVERY } from '@shared/games/d20/classes'
import { raiseAbility, recordRaise } from '@shared/games/d20/commands'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../../sheet/context'

const { character, run } = useCharacter<'d20'>()

const ABILITY_OPTIONS = D20_ABILITIES.map((value) => ({ value, label: capitalised(value) }))
const raises = computed(() =>
  levelsOf(character.value).flatMap(({ raised }, below) =>
    (below + 1) % RAISE_EVERY ? [] : { level: below + 1, raised },
  ),
)
</script>

<template>
  <div v-if="raises.length" class="stack" role="group" aria-label="Ability raises">
    <div class="row">
      <template v-for="{ level, raised } in raises" :key="level">
        <SelectField
          v-if="raised === null"
          class="note good"
          :label="`Level ${level}: raise one ability by 1`"
          placeholder="Choose…"
          :options="[...ABILITY_OPTIONS, { value: 'done', label: 'It is in the scores already' }]"
          @update:model-value="
            run($event === 'done' ? recordRaise(level, undefined) : raiseAbility(level, $event))
          "
        />
        <SelectField
          v-else
          :label="`Level ${level} raised`"
          :options="[{ value: '', label: 'Not recorded' }, ...ABILITY_OPTIONS]"
          :model-value="raised ?? ''"
          @update:model-value="run(recordRaise(level, $event || undefined))"
        />
      </template>
    </div>
    <p class="muted small">
      The scores above include these raises. Raised Intelligence gives skill points from its level on.
    </p>
  </div>
</template>
