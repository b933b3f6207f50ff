import { defineAsyncComponent, type Component } from 'vue'

const files = import.meta.glob<{ default: Component }>([
  './features/{adnd2e,d20,gear}/*Tab.vue',
  './features/party/{PartyScreen,NewPartyDialog}.vue',
  './features/reference/ReferenceScreen.vue',
  './features/house-rules/{HouseRulesEditor,DefinitionDifferences}.vue',
  './features/files/{Export,Import}Dialog.vue',
  './features/backups/{BackupsScreen,RestoreOffer}.vue',
])

export const landed = (path: string): Component => {
  const load = files[`./features/${path}.vue`]
  return load ? defineAsyncComponent(load) : () => null
}
