import { idFromName, nameFromId } from '../core/text'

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

/** The classes that limit alignment. */
export const ALIGNMENT_RULES = [
  { class: 'paladin', must: 'be lawful good', allows: (id: string) => id === 'lawful-good' },
  { class: 'ranger', must: 'be good', allows: (id: string) => id.endsWith('good') },
  { class: 'druid', must: 'be true neutral', allows: (id: string) => id === 'true-neutral' },
  { class: 'thief', must: 'not be lawful good', allows: (id: string) => id !== 'lawful-good' },
  { class: 'bard', must: 'be at least partly neutral', allows: (id: string) => id.includes('neutral') },
]
