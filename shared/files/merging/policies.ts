// What becomes of a value that differs, once it is known who changed it.
import { isFields, type Fields } from '../../core/plain-data'
import { CHARACTER, isWholeInCharacter, PARTY, type Anatomy } from './anatomy'
import type { Changed } from './changed'
import { isBlank, isEntry, type IsWhole, type Side, type Spot } from './merge'

/** With `ask`, the side is only proposed. */
export interface Verdict {
  side: Side
  ask: boolean
}

export interface Policy {
  isWhole: IsWhole
  /** Does the file simply not speak of this? */
  isUnmentioned(spot: Spot): boolean
  decide(spot: Spot, changed: Changed): Verdict
}

/** How far a file can be taken at its word. */
export type Standing =
  /** As Trailmark exported it, and it shares a past with mine. */
  | 'related'
  /** As Trailmark exported it, so what it lacks is really gone. */
  | 'intact'
  /** From the first release, or edited since. */
  | 'unsealed'
  /** A spreadsheet, Roll20 or a file written by hand, where what is missing was never removed. */
  | 'partial'

const KEEP: Verdict = { side: 'mine', ask: false }
const TAKE: Verdict = { side: 'file', ask: false }

function verdictOf({ mine, file }: Changed, proposed: Side): Verdict {
  if (file === false && mine !== false) return KEEP
  if (mine === false && file !== false) return TAKE
  return { side: mine && file === undefined ? 'mine' : proposed, ask: true }
}

const isSecret = ({ layerAt }: Anatomy, { path }: Spot) => layerAt(path) === 'secrets'
const isRemoval = ({ path, file }: Spot) => isEntry(path) && file === undefined
const isSealed = (standing: Standing) => standing === 'related' || standing === 'intact'

export function characterPolicy(file: Fields, standing: Standing, preferred: Side): Policy {
  const partial = standing === 'partial'
  return {
    isWhole: isSealed(standing) ? CHARACTER.isWhole : isWholeInCharacter,
    isUnmentioned(spot) {
      const { path } = spot
      if (isSecret(CHARACTER, spot)) return standing !== 'related' && isBlank(spot.file, path)
      if (isSealed(standing) || spot.file !== undefined) return false
      // A finished character says so by having no `draft`.
      if (path[0] === 'draft') return partial
      return file[String(path[0])] === undefined || (partial && !isEntry(path))
    },
    decide(spot, changed) {
      const unsure = { ...changed, mine: changed.mine || undefined }
      // What a spreadsheet has there is mostly its unknown columns, which must not push the GM's own words out.
      if (isSecret(CHARACTER, spot)) return verdictOf(partial && spot.mine ? unsure : changed, 'mine')
      if (spot.file !== undefined) return verdictOf(changed, spot.mine === undefined ? 'file' : preferred)
      if (spot.path[0] === 'draft' && standing !== 'related') return TAKE
      const holdsSecret = standing !== 'related' && isFields(spot.mine) && spot.mine.secret !== undefined
      // Keeping the old class beside the new one would make a multi-class character.
      const proposed = spot.path[0] === 'classes' && isRemoval(spot) ? 'file' : 'mine'
      return verdictOf(partial || holdsSecret ? unsure : changed, proposed)
    },
  }
}

/** `ahead` is the side whose journey has gone further. */
export function partyPolicy(file: Fields, standing: Standing, ahead: Side): Policy {
  return {
    isWhole: PARTY.isWhole,
    isUnmentioned(spot) {
      const field = String(spot.path[0])
      if (isSecret(PARTY, spot)) return standing !== 'related' && (file[field] ?? '') === ''
      return !isSealed(standing) && (file[field] === undefined || (field === 'members' && isRemoval(spot)))
    },
    decide(spot, changed) {
      const { path, mine } = spot
      const proposed = isRemoval(spot) || path[0] === 'gmNotes' ? 'mine' : ahead
      if (standing === 'related') return verdictOf(changed, proposed)
      // With no lineage to go by, the file may be older than the last one.
      const isNew = mine === undefined && (path.length === 1 || isEntry(path))
      if (changed.file === false) return KEEP
      return isNew && (ahead === 'file' || path[0] === 'members') ? TAKE : { side: proposed, ask: true }
    },
  }
}
