// What the rules know a weapon as.
import { idFromName } from '../../core/text'
import type { Content } from '../../model/definitions/content'

/** A weapon on no list, such as a typed "horn bow", is known by the end of its name. */
const KINDS_BY_NAME = { bow: /(^|-)bow$/, crossbow: /crossbow$/, sling: /sling$/ }

export const WEAPON_TAGS = { bow: 'A bow', crossbow: 'A crossbow', sling: 'A sling' }

export const weaponTags = (id: string, content: Content): string[] =>
  content.item.get(id)?.tags ??
  Object.entries(KINDS_BY_NAME).flatMap(([tag, name]) => (name.test(id) ? tag : []))

export const isBow = (id: string, content: Content): boolean => weaponTags(id, content).includes('bow')

/** A typed name's id. "Longsword" is the catalogue's long sword. */
export function weaponIdFrom(name: string, content: Content): string {
  const typed = idFromName(name)
  const letters = typed.replaceAll('-', '')
  return [...content.item.keys()].find((id) => id.replaceAll('-', '') === letters) ?? typed
}
