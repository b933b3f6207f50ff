import type { MenuCommand } from './types'

/** As Electron spells them. The menu shows the first of each. */
export const SHORTCUTS: Record<MenuCommand, [string, ...string[]]> = {
  'new-character': ['CmdOrCtrl+N'],
  'new-party': ['CmdOrCtrl+Shift+N'],
  import: ['CmdOrCtrl+O'],
  export: ['CmdOrCtrl+E'],
  'hand-out': ['CmdOrCtrl+Shift+H'],
  print: ['CmdOrCtrl+P'],
  undo: ['CmdOrCtrl+Z'],
  redo: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  palette: ['CmdOrCtrl+K'],
  rules: ['F1'],
  backups: ['CmdOrCtrl+Shift+B'],
  settings: ['CmdOrCtrl+,'],
}

interface KeyPress {
  key: string
  code: string
  ctrlKey: boolean
  metaKey: boolean
  shiftKey: boolean
  altKey: boolean
}

export function commandOf(press: KeyPress, onMac: boolean): MenuCommand | undefined {
  const [held, other] = onMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey]
  if (press.altKey || other) return undefined
  // Greek and Cyrillic layouts have no Z, so there the key's place counts.
  const key = /^[ -~]+$/.test(press.key) ? press.key.toUpperCase() : press.code.replace('Key', '')
  const pressed = `${held ? 'CmdOrCtrl+' : ''}${press.shiftKey ? 'Shift+' : ''}${key}`
  return (Object.keys(SHORTCUTS) as MenuCommand[]).find((command) => SHORTCUTS[command].includes(pressed))
}
