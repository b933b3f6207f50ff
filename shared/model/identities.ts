// Each item and spell has a `uid`, by which commands, adjustments and merges know it.
import { isFields } from '../core/plain-data'
import { idFromName } from '../core/text'

interface Named {
  uid?: string
  name: string
}

function identified<T extends Named>(list: T[], newUid: (entry: T, taken: Set<string>) => string): T[] {
  const taken = new Set(list.flatMap(({ uid }) => uid ?? []))
  if (taken.size === list.length) return list
  const seen = new Set<string>()
  return list.map((entry) => {
    const uid = entry.uid && !seen.has(entry.uid) ? entry.uid : newUid(entry, taken)
    seen.add(uid)
    taken.add(uid)
    return uid === entry.uid ? entry : { ...entry, uid }
  })
}

/** "ring-1", "ring-2". Two computers that read the same file give the same ones, so their copies still merge. */
function uidFromName({ name }: Named, taken: Set<string>): string {
  const stem = [...idFromName(name)].slice(0, 40).join('') || 'unnamed'
  let count = 1
  while (taken.has(`${stem}-${count}`)) count++
  return `${stem}-${count}`
}

/** The character itself, unless an item or a spell lacks a `uid` or shares one. */
export function withIdentities<C extends { gear?: Named[] }>(character: C, newId?: () => string): C {
  return (['gear', 'spells'] as const).reduce((sofar, field) => {
    const list = (sofar as Record<string, unknown>)[field] as Named[] | undefined
    const next = Array.isArray(list) && list.every(isNamed) ? identified(list, newId ?? uidFromName) : list
    return next === list ? sofar : { ...sofar, [field]: next }
  }, character)
}

/** A damaged record may hold anything. */
const isNamed = (entry: unknown) => isFields(entry) && typeof entry.name === 'string'
