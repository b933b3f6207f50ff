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
