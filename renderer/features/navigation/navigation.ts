import type { IncomingFile } from '@shared/host/types'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { noteOpened } from './recent'

export type Subject = { kind: 'character' | 'party'; id: string }
export type Screen =
  Subject | { kind: 'rules'; entry?: string } | { kind: 'home' | 'house-rules' | 'backups' | 'bin' }

export type Dialog =
  | { kind: 'export'; subject: Subject }
  | { kind: 'import'; files: IncomingFile[]; partyId?: string }
  | { kind: 'new-character' | 'new-party' | 'palette' | 'settings' }

export const useNavigation = defineStore('navigation', () => {
  const screen = shallowRef<Screen>({ kind: 'home' })
  const dialog = shallowRef<Dialog | null>(null)
  /** In a narrow window the sidebar is a drawer. */
  const drawerOpen = ref(false)

  function go(to: Screen) {
    screen.value = to
    if ('id' in to) noteOpened(to.id)
    drawerOpen.value = false
  }

  function show(next: Dialog | null) {
    dialog.value = next
    drawerOpen.value = false
  }

  return { screen, dialog, drawerOpen, go, show }
})
