import { idFromName } from '../../../core/text'
import type { D20Save } from '../classes'
import { skillById } from '../skills/list'

export interface Feat {
  id: string
  name: string
  description: string
  /** Each gains +2. */
  skills?: string[]
  /** Gains +2. */
  save?: D20Save
  /** What is chosen each time that it is taken. */
  specialty?: 'skill' | 'weapon'
  /** It can be taken again, and adds up. */
  stacks?: boolean
  needs?: { baseAttack?: number; fighterLevel?: number; feat?: string }
}

const feat = (name: string, description: string, more: Partial<Feat> = {}): Feat => ({
  id: idFromName(name),
  name,
  description,
  ...more,
})

const skillFeat = (name: string, ...skills: string[]): Feat =>
  feat(name, `+2 to ${skills.map((id) => skillById(id)!.name).join(' and ')}`, { skills })

/** The feats that change a number on the sheet, or that a class grants. Any other is typed in by name. */
// prettier-ignore
export const FEATS: readonly Feat[] = [
  skillFeat('Acrobatic', 'jump', 'tumble'),
  skillFeat('Agile', 'balance', 'escape-artist'),
  skillFeat('Alertness', 'listen', 'spot'),
  skillFeat('Animal Affinity', 'handle-animal', 'ride'),
  skillFeat('Athletic', 'climb', 'swim'),
  feat('Combat Casting', '+4 to Concentration when casting defensively or in a grapple'),
  skillFeat('Deceitful', 'disguise', 'forgery'),
  skillFeat('Deft Hands', 'sleight-of-hand', 'use-rope'),
  skillFeat('Diligent', 'appraise', 'decipher-script'),
  feat('Endurance', '+4 against fatigue, hunger, thirst, heat, cold and lack of air; sleeps well in medium armour'),
  feat('Great Fortitude', '+2 to Fortitude saves', { save: 'fortitude' }),
  feat('Improved Initiative', '+4 to initiative'),
  feat('Improved Unarmed Strike', 'Counts as armed with bare hands'),
  skillFeat('Investigator', 'gather-information', 'search'),
  feat('Iron Will', '+2 to Will saves', { save: 'will' }),
  feat('Lightning Reflexes', '+2 to Reflex saves', { save: 'reflex' }),
  skillFeat('Magical Aptitude', 'spellcraft', 'use-magic-device'),
  skillFeat('Negotiator', 'diplomacy', 'sense-motive'),
  skillFeat('Nimble Fingers', 'disable-device', 'open-lock'),
  skillFeat('Persuasive', 'bluff', 'intimidate'),
  feat('Scribe Scroll', 'Writes known spells on scrolls'),
  skillFeat('Self-Sufficient', 'heal', 'survival'),
  feat('Skill Focus', '+3 to one skill', { specialty: 'skill' }),
  skillFeat('Stealthy', 'hide', 'move-silently'),
  feat('Toughness', '+3 hit points', { stacks: true }),
  feat('Track', 'Follows tracks past DC 10, at tables that ask for the feat'),
  feat('Weapon Finesse', 'Attacks with Dexterity when the weapon is light', { needs: { baseAttack: 1 } }),
  feat('Weapon Focus', '+1 to attack with one weapon', { specialty: 'weapon', needs: { baseAttack: 1 } }),
  feat('Weapon Specialization', '+2 damage with one weapon', { specialty: 'weapon', needs: { fighterLevel: 4, feat: 'weapon-focus' } }),
]

export const featById = (id: string): Feat | undefined => FEATS.find((each) => each.id === id)
