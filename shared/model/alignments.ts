import { problem, type Problem } from '../core/problems'
import { capitalised, idFromName, nameFromId, withArticle } from '../core/text'

export const ALIGNMENTS = [
  'lawful-good',
  'neutral-good',
  'chaotic-good',
  'lawful-neutral',
  'true-neutral',
  'chaotic-neutral',
  'lawful-evil',
  'neutral-evil',
  'chaotic-evil',
].map((id) => ({ id, name: nameFromId(id) }))

const initials = (id: string) => id.replace(/(.)[a-z]*-?/g, '$1')

/** Also reads what other sheets hold: "Lawful Good", "CG", "N". */
export function alignmentOf(text = '') {
  const typed = idFromName(text)
  const id = ['n', 'neutral'].includes(typed) ? 'true-neutral' : typed
  return ALIGNMENTS.find((each) => each.id === id || initials(each.id) === id)
}

const limit = (must: string, allows: (alignment: string) => boolean) => ({ must, allows })

/** What a class can ask of its members. */
export const ALIGNMENT_LIMITS = {
  'lawful-good': limit('be lawful good', (id) => id === 'lawful-good'),
  'not-lawful-good': limit('not be lawful good', (id) => id !== 'lawful-good'),
  'true-neutral': limit('be true neutral', (id) => id === 'true-neutral'),
  'partly-neutral': limit('be at least partly neutral', (id) => id.includes('neutral')),
  lawful: limit('be lawful', (id) => id.startsWith('lawful')),
  'not-lawful': limit('not be lawful', (id) => !id.startsWith('lawful')),
  chaotic: limit('be chaotic', (id) => id.startsWith('chaotic')),
  good: limit('be good', (id) => id.endsWith('good')),
  evil: limit('be evil', (id) => id.endsWith('evil')),
  'not-evil': limit('not be evil', (id) => !id.endsWith('evil')),
}
export type AlignmentLimit = keyof typeof ALIGNMENT_LIMITS

export function alignmentProblem(
  alignment: string | undefined,
  held: { id: string; name: string; alignment?: AlignmentLimit },
): Problem | null {
  const [own, rule] = [alignmentOf(alignment), held.alignment && ALIGNMENT_LIMITS[held.alignment]]
  if (!own || !rule || rule.allows(own.id)) return null
  return problem(
    'alignment',
    held.id,
    `${capitalised(withArticle(held.name.toLowerCase()))} must ${rule.must}.`,
  )
}
