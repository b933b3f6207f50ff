// Armour that gets in the way of a class's skills or spells.
import { found, problem, type Problem } from '../../core/problems'
import { capitalised, withArticle } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { worn } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import type { Basis } from './basis'
import type { HeldClass } from './classes'

export type ArmorType = 'none' | NonNullable<Item['armorType']>

/** Armour whose kind was never said is placed by its figures. Studded leather counts as padded. */
export function armorTypeOf({ id, armorType, metal, ac = 10 }: Item): Exclude<ArmorType, 'none'> {
  if (armorType) return armorType
  if (metal) return ac >= 5 ? 'chain' : 'plate'
  if (id === 'hide' || ac < 7) return 'hide'
  return id === 'padded' || ac === 7 ? 'padded' : 'leather'
}

/** The best suit that is worn, as for Armour Class. */
export function armorWorn(character: Adnd2eCharacter): { name: string; type: ArmorType } {
  const [best] = worn(character, 'armor').sort((a, b) => (a.ac ?? 10) - (b.ac ?? 10))
  return best ? { name: best.name, type: armorTypeOf(best) } : { name: 'No armour', type: 'none' }
}

/** Why the armour being worn is barred to this class, or null. */
export function armorObjection({ character, race }: Basis, held: HeldClass): string | null {
  const { name, type } = armorWorn(character)
  if (!held.armor || type === 'none' || held.armor.allowed.includes(type)) return null
  if (type === 'elven' && held.group === 'wizard' && race?.castsInElvenChain && character.classes.length > 1)
    return null
  const rule =
    held.armor.rule || `${capitalised(withArticle(held.name.toLowerCase()))} may not wear this armour`
  return `${rule}. Worn now: ${name}.`
}

/** Armour that one of the classes may wear is legal, though it stops another's skills or spells. A vow holds whatever the other class. */
export function armorProblems(basis: Basis): Problem[] {
  const current = basis.classes.filter(({ former }) => !former)
  const allowedByOne = current.some(
    (held) => held.armor?.strictness === 'skills' || !armorObjection(basis, held),
  )
  return current.flatMap((held) => {
    const objection = (!allowedByOne || held.armor?.strictness === 'vow') && armorObjection(basis, held)
    const noShield = `${capitalised(withArticle(held.name.toLowerCase()))} cannot use a shield.`
    return found([
      !!objection && problem('class-armor', held.id, objection),
      held.noShield &&
        worn(basis.character, 'shield').length > 0 &&
        problem('class-armor', `${held.id}.shield`, noShield),
    ])
  })
}
