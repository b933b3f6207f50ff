import { LIMITS } from './limits'
import { refuse } from './answer'

/** Checked before a schema is, since schemas and structured cloning recurse. */
export function refuseDeepNesting(data: unknown, what: string, depth = 1): void {
  if (typeof data !== 'object' || data === null) return
  if (depth > LIMITS.nesting)
    refuse('bad-input', `${what} is nested more than ${LIMITS.nesting} levels deep.`)
  for (const child of Object.values(data)) refuseDeepNesting(child, what, depth + 1)
}
