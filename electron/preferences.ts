// What the main process must know before the window exists. Losing it loses nothing of the user's.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, type Rectangle } from 'electron'
import type { Theme } from '@shared/host/types'
import { isTheme } from './request-checks'

interface Preferences {
  theme: Theme
  zoom: number
  maximised: boolean
  bounds?: Rectangle
  /** Where the last file was saved or opened. */
  folder?: string
}

const file = () => join(app.getPath('userData'), 'window.json')
let current: Preferences | undefined

function read(): Preferences {
  try {
    const { theme, zoom, maximised, bounds, folder } = JSON.parse(readFileSync(file(), 'utf8'))
    const whole = ['x', 'y', 'width', 'height'].every((key) => Number.isInteger(bounds?.[key]))
    return {
      theme: isTheme(theme) ? theme : 'system',
      zoom: zoom >= 0.5 && zoom <= 3 ? Number(zoom) : 1,
      maximised: maximised === true,
      bounds: whole ? bounds : undefined,
      folder: typeof folder === 'string' ? folder : undefined,
    }
  } catch {
    return { theme: 'system', zoom: 1, maximised: false }
  }
}

export const preferences = (): Preferences => (current ??= read())

export function remember(change: Partial<Preferences>): void {
  const before = JSON.stringify(preferences())
  current = { ...preferences(), ...change }
  const after = JSON.stringify(current)
  try {
    if (after !== before) writeFileSync(file(), after)
  } catch (error) {
    // A full disk must not stop the window from closing.
    console.error('The window’s settings were not saved:', (error as Error).message)
  }
}
