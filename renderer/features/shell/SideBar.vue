<script setup lang="ts">
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import type { StoredParty } from '@/storage/tables'
import { partyLine } from '@shared/model/party/describe'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { mayBeErased } from '../backups/browser-storage'
import CharacterList from './CharacterList.vue'
import { keyOf, useNavigation } from '../navigation/navigation'

const navigation = useNavigation()
const records = useRecords()
const { go, show } = navigation

const parties = computed(() =>
  records.parties.toSorted((a, b) => String(a.name).localeCompare(String(b.name))),
)

/** Until the whole list is in, nobody is taken for deleted. */
function headCount({ members }: StoredParty): number {
  const all = Array.isArray(members) ? members : []
  return listed.value ? all.filter((member) => listed.value?.has(member?.characterId)).length : all.length
}
const listed = computed(() => (records.allListed ? new Set(records.listings.map(({ id }) => id)) : null))
const isOn = (id: string) => keyOf(navigation.screen) === id
const shortcut = navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'

// As a drawer it lies over the screen, so it takes the focus, and hands it back before a dialog notes where it was.
const [bar, closer] = [useTemplateRef('bar'), useTemplateRef('closer')]
let opener: HTMLElement | null = null
watch(
  () => navigation.drawerOpen,
  async (open) => {
    if (open) {
      opener = document.activeElement as HTMLElement | null
      await nextTick()
      closer.value?.focus()
    } else if (bar.value?.contains(document.activeElement)) opener?.focus()
  },
  { flush: 'sync' },
)
function closeIfLeft({ relatedTarget }: FocusEvent) {
  if (relatedTarget && !bar.value?.contains(relatedTarget as Node)) navigation.drawerOpen = false
}

const PLACES = [
  { kind: 'rules', label: 'Rules' },
  { kind: 'house-rules', label: 'House rules' },
  { kind: 'backups', label: 'Backups' },
  { kind: 'bin', label: 'Bin' },
] as const
</script>

<template>
  <nav
    ref="bar"
    class="sidebar"
    aria-label="Trailmark"
    @focusout="closeIfLeft"
    @keydown.esc="navigation.drawerOpen = false"
  >
    <div class="row spread">
      <button class="brand" @click="go({ kind: 'home' })">Trailmark</button>
      <button ref="closer" class="shut item" @click="navigation.drawerOpen = false">Close</button>
    </div>
    <button class="finder" @click="show({ kind: 'palette' })">
      Search or roll <kbd>{{ shortcut }}</kbd>
    </button>

    <div class="heading">
      <h2>Parties</h2>
      <button class="item" aria-label="New party" @click="show({ kind: 'new-party' })">+ New</button>
    </div>
    <ul v-if="parties.length" class="plain parties">
      <li v-for="party in parties" :key="party.id">
        <button
          class="item entry"
          :aria-current="isOn(party.id) ? 'page' : undefined"
          @click="go({ kind: 'party', id: party.id })"
        >
          <span class="name">{{ party.name || 'Unnamed' }}</span>
          <span class="line">{{ partyLine(party, headCount(party)) }}</span>
        </button>
      </li>
    </ul>

    <div class="heading">
      <h2>Characters</h2>
      <button class="item" aria-label="New character" @click="show({ kind: 'new-character' })">+ New</button>
    </div>
    <CharacterList />

    <div class="places">
      <button
        v-for="{ kind, label } in PLACES"
        :key="kind"
        class="item"
        :aria-current="isOn(kind) ? 'page' : undefined"
        @click="go({ kind })"
      >
        {{ label }}
      </button>
      <button
        class="item"
        @click="
          show({
            kind: 'import',
            files: [],
            partyId: navigation.screen.kind === 'party' ? navigation.screen.id : undefined,
          })
        "
      >
        Import
      </button>
      <button class="item" @click="show({ kind: 'settings' })">Settings</button>
    </div>
    <p v-if="host.edition === 'browser'" class="line edition">
      Browser edition: its storage is separate from the desktop app’s.
      <strong v-if="mayBeErased">This browser may erase it, so download backups.</strong>
    </p>
  </nav>
</template>

<style>
.sidebar {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 4px;
  width: 224px;
  padding: 16px 12px 12px;
  overflow-y: auto;
  background: var(--forest);
  color: var(--on-forest);
}
.sidebar :focus-visible {
  outline-color: var(--on-forest);
  outline-offset: -2px;
}
.sidebar .brand {
  padding: 0 9px;
  font: 700 24px/1.4 var(--serif);
}
.sidebar .finder {
  display: flex;
  justify-content: space-between;
  margin-top: 6px;
  padding: 7px 10px;
  border-radius: var(--radius);
  background: var(--forest-raised);
  color: var(--on-forest-muted);
}
.sidebar kbd {
  font: inherit;
}
.sidebar .heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-top: 8px;
  padding-left: 9px;
  color: var(--on-forest-muted);
  font-size: 12.5px;
}
.sidebar h2 {
  font: 600 11px var(--sans);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
.sidebar .item {
  padding: 4px 9px;
  border-radius: var(--radius);
  white-space: nowrap;
}
.sidebar .item:hover {
  background: var(--forest-raised);
}
.sidebar .item[aria-current] {
  background: var(--forest-chosen);
}
.sidebar .entry {
  position: relative;
  display: block;
  width: 100%;
  height: 48px;
}
.sidebar :is(.name, .entry .line) {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}
.sidebar .line {
  color: var(--on-forest-muted);
  font-size: 11.5px;
}
.sidebar .entry:has(.mark) .name {
  padding-right: 16px;
}
.sidebar .parties {
  flex: none;
  max-height: 28vh;
  overflow-y: auto;
}
.sidebar .places {
  display: grid;
  grid-template-columns: auto auto;
  padding-top: 8px;
  border-top: 1px solid var(--forest-raised);
  font-size: 13.5px;
}
.sidebar .edition {
  padding: 4px 9px 0;
}
.sidebar .shut {
  display: none;
}
@media (width < 1240px) {
  .sidebar {
    width: 196px;
  }
}
@media (width < 900px) {
  .sidebar {
    position: fixed;
    z-index: 10;
    inset: 0 auto 0 0;
    width: 250px;
    box-shadow: var(--shadow);
  }
  .sidebar:not(.open) {
    display: none;
  }
  .sidebar .shut {
    display: block;
  }
}
</style>
