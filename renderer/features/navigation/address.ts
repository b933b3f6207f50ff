// A screen and its tab, as the part of an address after the #.
import type { Screen } from './navigation'

export interface Place {
  screen: Screen
  tab?: string
}

export function addressOf({ screen: { kind, ...details }, tab }: Place): string {
  const parts = Object.entries({ ...details, tab }).filter((part): part is [string, string] =>
    Boolean(part[1]),
  )
  return `#/${kind}${parts.length ? `?${new URLSearchParams(parts)}` : ''}`
}

/** An address that names no screen leads home. */
export function placeAt(address: string): Place {
  const [, kind, query] = /^#\/([\w-]+)(?:\?(.*))?$/.exec(address) ?? []
  const { id, entry, tab } = Object.fromEntries(new URLSearchParams(query))
  if ((kind === 'character' || kind === 'party') && id) return { screen: { kind, id }, tab }
  if (kind === 'rules') return { screen: { kind, entry }, tab }
  if (kind === 'house-rules' || kind === 'backups' || kind === 'bin') return { screen: { kind }, tab }
  return { screen: { kind: 'home' } }
}
