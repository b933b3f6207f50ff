// Who wins where a file and this computer differ.
import { isFields, same } from '../../core/plain-data'
import { isEntry, type Policy, type Side, type Step } from './merge'

const settled = (side: Side) => ({ side, ask: false })
const asked = (side: Side) => ({ side, ask: true })

const isSecret = (path: Step[]) => path[0] === 'gmNotes' || path.at(-1) === 'secret'

interface Origin {
  /** Has the character been imported before? If not, nobody can tell which side changed. */
  hasBaseline: boolean
  /** A spreadsheet, Roll20 or a file written by hand, where what is missing was never removed. */
  partial: boolean
}

export const characterPolicy = ({ hasBaseline, partial }: Origin): Policy => ({
  whole: (path) =>
    isSecret(path) ||
    path.at(-1) === 'bonuses' ||
    path.at(-1) === 'levels' ||
    (isEntry(path) && path[0] === 'definitions'),
  decide({ path, base, mine, file }) {
    const untouched = hasBaseline ? same(base, mine) : mine === undefined
    if (isSecret(path)) {
      if (!file) return settled('mine')
      // What such a file has there is mostly its unknown columns, which must not push the GM's own words out.
      return untouched && !(partial && mine) ? settled('file') : asked('mine')
    }
    if (file !== undefined) return untouched ? settled('file') : asked('file')

    // A finished character says so by having no `draft`.
    if (path[0] === 'draft' && !partial) return settled('file')
    if (path.length === 1 || (partial && !isEntry(path))) return settled('mine')
    const holdsSecret = isFields(mine) && mine.secret !== undefined
    if (untouched && !partial && !holdsSecret) return settled('file')
    // Keeping the old class beside the new one would make a multi-class character.
    return asked(path[0] === 'classes' && isEntry(path) ? 'file' : 'mine')
  },
})

const PARTY_LISTS: Step[] = ['members', 'followers', 'trails']

/** A party has no baseline. `ahead` is the side whose journey has gone further. */
export const partyPolicy = (ahead: Side): Policy => ({
  whole: (path) => !PARTY_LISTS.includes(path[0]!) || path.length > 1,
  decide({ path, mine, file }) {
    if (file === undefined && isEntry(path) && path[0] !== 'members') return asked('mine')
    if (file === undefined || (isSecret(path) && !file)) return settled('mine')
    if (mine === undefined && (ahead === 'file' || path[0] === 'members')) return settled('file')
    return asked(isSecret(path) ? 'mine' : ahead)
  },
})
