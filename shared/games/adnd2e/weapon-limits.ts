// The weapons that a class may use.
import { capitalised, withArticle } from '../../core/text'
import type { Content } from '../../model/definitions/content'
import type { Basis } from './basis'
import type { HeldClass } from './classes'

/** A launcher goes by what it shoots. */
function bludgeons(id: string, content: Content): boolean {
  const { type, ammunition } = content.item.get(id)?.weapon ?? {}
  return (ammunition?.length ? content.item.get(ammunition[0]!)?.weapon?.type : type) === 'B'
}

const allows = ({ weapons }: HeldClass, id: string, content: Content) =>
  !weapons || weapons.allowed?.includes(id) || (weapons.bludgeons === true && bludgeons(id, content))

/**
 * Why this weapon is barred, or null. One class that allows it will do, but a vow holds against any other current class.
 * A weapon on no list is left to the GM.
 */
export function weaponObjection({ classes, content }: Basis, id: string): string | null {
  if (!content.item.has(id) || classes.some((held) => held.former && allows(held, id, content))) return null
  const current = classes.filter(({ former }) => !former)
  const against = current.filter((held) => !allows(held, id, content))
  const objector =
    against.length === current.length ? against[0] : against.find(({ weapons }) => weapons?.vow)
  if (!objector) return null
  return `${objector.weapons!.rule || `${capitalised(withArticle(objector.name.toLowerCase()))} may not use this weapon`}.`
}
