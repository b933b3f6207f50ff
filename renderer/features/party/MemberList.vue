<script setup lang="ts">
import RemoveButton from '@/ui/RemoveButton.vue'
import { notify } from '@/ui/notices'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import TickField from '@/ui/TickField.vue'
import { FolderOpen } from '@lucide/vue'
import { displayName, raceAndClass } from '@shared/model/describe'
import { addMembers, removeMember, setAbsent } from '@shared/party/roster/members'
import { computed, ref } from 'vue'
import { useCharacters } from '@/storage/characters'
import { useNavigation } from '../navigation/navigation'
import CharacterPicker from './CharacterPicker.vue'
import { useParty } from './context'
import MemberPages from './MemberPages.vue'

const { id, party, roster, apply, announce } = useParty()
const [characters, navigation] = [useCharacters(), useNavigation()]

const ROWS = 30
const first = ref(0)

const members = computed(() => party.value.members)
const taken = computed(() => members.value?.map(({ characterId }) => characterId) ?? [])

async function add(characterId: string) {
  await characters.load([characterId])
  const character = characters.get(characterId)
  if (!character)
    notify(`That character cannot be opened. ${characters.faultOf(characterId)}`, { tone: 'bad' })
  else if (!taken.value.includes(characterId)) apply(addMembers(party.value, [character]))
}
</script>

<template>
  <PageSection v-keep-focus title="Members">
    <template #tools>
      <button class="button" @click="navigation.show({ kind: 'import', files: [], partyId: id })">
        <FolderOpen /> Open players’ files
      </button>
    </template>
    <MemberPages v-model="first" :total="roster.everyone.length" :size="ROWS" />
    <div v-if="roster.everyone.length" class="card">
      <table class="grid">
        <thead>
          <tr>
            <th>Name</th>
            <th>Race and class</th>
            <th class="wide-only">Player</th>
            <th class="centre">Present</th>
            <th><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="who in roster.everyone.slice(first, first + ROWS)" :key="who.id">
            <th scope="row">
              <button class="link" @click="navigation.go({ kind: 'character', id: who.id })">
                {{ displayName(who.character) }}
              </button>
            </th>
            <td>{{ raceAndClass(who.character) }}</td>
            <td class="wide-only muted">{{ who.character.player }}</td>
            <td class="centre">
              <TickField
                class="present"
                :label="`${who.name} is present`"
                hide-label
                :model-value="!who.member.absent"
                @update:model-value="apply(setAbsent(party, who, !$event))"
              />
            </td>
            <td class="end">
              <RemoveButton
                :what="`${who.name} from the party`"
                @click="announce(removeMember(party, who))"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="card empty">
      Nobody has joined yet. Add your characters below, or drop the players’ files on this window.
    </p>
    <CharacterPicker :system="roster.system" :taken @pick="add" />
  </PageSection>
</template>

<style scoped>
.grid .present {
  display: inline-flex;
}
</style>
