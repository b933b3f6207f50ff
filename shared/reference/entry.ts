import type { Detail } from '../house-rules/describe'
import type { System } from '../model/character'
import type { Kind } from '../model/definitions/content'

export type EntryKind =
  Kind | 'path' | 'creature' | 'rule' | 'procedure' | 'table' | 'skill' | 'switch' | 'ruling'

/** Marks what no book vouches for. */
export type Caution = 'Ruling' | 'Stand-in' | 'Unverified' | 'House rule'

export interface ReferenceEntry {
  /** The kind and the thing's own id: `proficiency:swimming`, `procedure:tracking.find`. */
  id: string
  kind: EntryKind
  /** Null for what holds in both. */
  system: System | null
  /** The name of the setting that has it, if the plain game does not. */
  setting?: string
  title: string
  text: string
  caution: Caution | null
  details: Detail[]
  /** The ids of entries that bear on this one. */
  related: string[]
}

type Parts = Pick<ReferenceEntry, 'system' | 'title' | 'text'> &
  Partial<Pick<ReferenceEntry, 'caution' | 'details' | 'related'>>

/** Details with no text are left out. */
export const entry = (kind: EntryKind, id: string, { details = [], ...parts }: Parts): ReferenceEntry => ({
  id: `${kind}:${id}`,
  kind,
  caution: null,
  related: [],
  details: details.filter(({ text }) => text),
  ...parts,
})
