import { defineAsyncComponent, type Component } from 'vue'

const files = import.meta.glob<{ default: Component }>(['./features/party/{PartyScreen,NewPartyDialog}.vue'])

export const landed = (path: string): Component => {
  const load = files[`./features/${path}.vue`]
  return load ? defineAsyncComponent(load) : () => null
}
