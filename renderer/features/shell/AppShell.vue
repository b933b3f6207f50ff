<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { defineAsyncComponent as lazy, type Component } from 'vue'
import { followAddresses } from './addresses'
import { listenForCommands } from './commands'
import HomeScreen from './HomeScreen.vue'
import { keyOf, useNavigation, type Dialog, type Screen } from '../navigation/navigation'
import SideBar from './SideBar.vue'

const SCREENS: Record<Screen['kind'], Component> = {
  home: HomeScreen,
  character: lazy(() => import('../character/CharacterScreen.vue')),
  party: lazy(() => import('../party/PartyScreen.vue')),
  rules: lazy(() => import('../reference/ReferenceScreen.vue')),
  'house-rules': lazy(() => import('./TableRulesScreen.vue')),
  backups: lazy(() => import('../backups/BackupsScreen.vue')),
  bin: lazy(() => import('./BinScreen.vue')),
}

const DIALOGS: Record<Dialog['kind'], Component> = {
  export: lazy(() => import('../files/ExportDialog.vue')),
  'hand-out': lazy(() => import('../files/HandOutDialog.vue')),
  import: lazy(() => import('../files/ImportDialog.vue')),
  'new-character': lazy(() => import('../character/NewCharacterDialog.vue')),
  'new-party': lazy(() => import('../party/NewPartyDialog.vue')),
  palette: lazy(() => import('../palette/PaletteDialog.vue')),
  settings: lazy(() => import('./SettingsDialog.vue')),
}

const LossOffer = lazy(() => import('../backups/LossOffer.vue'))
const SaveFailure = lazy(() => import('./SaveFailure.vue'))

const navigation = useNavigation()
const records = useRecords()
listenForCommands()
followAddresses()

const propsOf = ({ kind, ...props }: Screen | Dialog) => props
</script>

<template>
  <div class="shell">
    <SideBar :class="{ open: navigation.drawerOpen }" />
    <div v-if="navigation.drawerOpen" class="beside-drawer" @click="navigation.drawerOpen = false" />
    <div class="work">
      <SaveFailure v-if="records.saveFailure" />
      <LossOffer v-if="records.loss" :loss="records.loss" />
      <component
        :is="SCREENS[navigation.screen.kind]"
        :key="keyOf(navigation.screen)"
        v-bind="propsOf(navigation.screen)"
      />
    </div>
    <component
      :is="DIALOGS[navigation.dialog.kind]"
      v-if="navigation.dialog"
      v-bind="propsOf(navigation.dialog)"
      @close="navigation.show(null)"
    />
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100%;
}
.work {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
@media (width < 900px) {
  .beside-drawer {
    position: fixed;
    z-index: 9;
    inset: 0;
    background: rgb(12 20 15 / 0.5);
  }
}
</style>
