import { line, SOURCE, type Line } from '../../core/explained'
import { found, problem, type Problem } from '../../core/problems'
import { listed } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { ClassGroup } from '../../model/adnd2e/definitions'
import { nameIn } from '../../model/definitions/content'
import type { Basis } from './basis'
import { weaponCost } from './proficiencies/slots'
import { weaponObjection } from './weapon-limits'

export interface WeaponProficiency {
  id: string
  name: string
  specialized: boolean
  cost: number
}

export type Training = 'specialist' | 'proficient' | 'related' | 'untrained'

export const weaponProficienciesOf = ({ character, content }: Basis): WeaponProficiency[] =>
  (character.weaponProficiencies ?? []).map(({ id, specialized = false }) => ({
    id,
    name: nameIn(content, 'item', id),
    specialized,
    cost: weaponCost({ id, specialized }, content),
  }))

/** The groups that the Player's Handbook suggests. */
// prettier-ignore
const RELATED = [
  ['hand-axe', 'battle-axe'],
  ['short-bow', 'long-bow', 'composite-short-bow', 'composite-long-bow'],
  ['light-crossbow', 'heavy-crossbow'],
  ['dagger', 'knife'],
  ['glaive', 'halberd', 'bardiche'],
  ['harpoon', 'spear', 'trident', 'javelin'],
  ['footmans-mace', 'horsemans-mace', 'morning-star', 'footmans-flail', 'horsemans-flail', 'warhammer', 'club'],
  ['scimitar', 'bastard-sword', 'long-sword', 'broad-sword'],
  ['sling', 'staff-sling'],
]

/** The book lists the hand axe and the throwing axe as one weapon. */
export const asListed = (id: string) => (id === 'throwing-axe' ? 'hand-axe' : id)

export function trainingIn({ weaponProficiencies = [] }: Adnd2eCharacter, id: string): Training {
  const held = weaponProficiencies.filter((each) => asListed(each.id) === asListed(id))
  if (held.length) return held.some(({ specialized }) => specialized) ? 'specialist' : 'proficient'
  const kin = RELATED.find((group) => group.includes(asListed(id))) ?? []
  return weaponProficiencies.some((each) => kin.includes(asListed(each.id))) ? 'related' : 'untrained'
}

const PENALTY: Record<ClassGroup, number> = { warrior: 2, priest: 3, rogue: 3, wizard: 5 }

/** A multi-class character takes the mildest penalty. */
export const untrainedPenalty = ({ inUse }: Basis): number =>
  Math.min(PENALTY.wizard, ...inUse.map(({ group }) => PENALTY[group]))

/** What a want of training takes from the attack roll. */
export function trainingLine(basis: Basis, training: Training): Line | null {
  const penalty = untrainedPenalty(basis)
  if (training === 'untrained') return line('Not proficient', -penalty, SOURCE.handbook)
  return training === 'related'
    ? line('Proficient in a related weapon', -Math.ceil(penalty / 2), SOURCE.handbook)
    : null
}

/** A dual-classed character follows one class at a time, so a fighter past or present qualifies. */
export const maySpecialise = ({ classes, character }: Basis): boolean =>
  classes.some(({ specialises }) => specialises) &&
  character.classes.filter(({ former }) => !former).length <= 1

export function weaponProblems(basis: Basis): Problem[] {
  const held = weaponProficienciesOf(basis)
  const specialties = held.filter(({ specialized }) => specialized).map(({ name }) => name.toLowerCase())
  const twice = held.filter(({ id }, index) => held.findIndex((each) => each.id === id) < index)
  return found([
    ...twice.map(({ id, name }) => problem('duplicate', `weapon.${id}`, `${name} is taken twice.`)),
    ...[...new Map(held.map(({ id, name }) => [id, name]))].map(([id, name]) => {
      const objection = weaponObjection(basis, id)
      return objection !== null && problem('class-weapon', id, `${name}: ${objection}`)
    }),
    specialties.length > 0 &&
      !maySpecialise(basis) &&
      problem('specialization', 'class', 'Only a single-class fighter may specialise in a weapon.'),
    specialties.length > 1 &&
      problem(
        'specialization',
        'count',
        `A fighter specialises in one weapon, not in ${listed(specialties)}.`,
        specialties.length - 1,
      ),
  ])
}
