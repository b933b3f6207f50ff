import type { IncomingFile } from '@shared/host/types'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { settleFields } from '@/ui/drafts'
import { noteOpened } from './recent'

export type Subject = { kind: 'character' | 'party'; id: string }
export type Screen =
  Subject | { kind: 'rules'; entry?: string } | { kind: 'home' | 'house-rules' | 'backups' | 'bin' }

export type Dialog =
  | { kind: 'export'; subject: Subject; printing?: boolean }
  | { kind: 'hand-out'; partyId: string }
  | { kind: 'import'; files: IncomingFile[]; partyId?: string }
  | { kind: 'new-character' | 'new-party' | 'palette' | 'settings' }

/** Screens with the same key are one screen, which stays open. */
export const keyOf = (screen: Screen): string => ('id' in screen ? screen.id : screen.kind)

export const useNavigation = defineStore('navigation', () => {
  const screen = shallowRef<Screen>({ kind: 'home' })
  /** The tab that the screen shows. */
  const tab = ref<string>()
  /** The tab that an address names, until the screen has loaded and turned to it. */
  const askedTab = ref<string>()
  const dialog = shallowRef<Dialog | null>(null)
  /** In a narrow window the sidebar is a drawer. */
  const drawerOpen = ref(false)

  function go(to: Screen) {
    settleFields()
    if (keyOf(to) !== keyOf(screen.value)) tab.value = askedTab.value = undefined
    screen.value = to
    if ('id' in to) noteOpened(to.id)
    drawerOpen.value = false
  }

  function show(next: Dialog | null) {
    dialog.value = next
    drawerOpen.value = false
  }

  return { screen, tab, askedTab, dialog, drawerOpen, go, show }
})
