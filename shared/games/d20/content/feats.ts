import { idFromName } from '../../../core/text'
import { bonus, type Bonus } from '../../../model/bonus'
import type { FeatDefinition } from '../../../model/d20/definitions'
import { skillById } from '../skills/list'

const feat = (name: string, text: string, more: Partial<FeatDefinition> = {}): FeatDefinition => ({
  id: idFromName(name),
  name,
  text,
  ...more,
})

const giving = (...bonuses: Bonus[]) => ({ bonuses })

const skillFeat = (name: string, ...skills: string[]) =>
  feat(
    name,
    `+2 to ${skills.map((id) => skillById(id)!.name).join(' and ')}`,
    giving(...skills.map((id) => bonus(`skill.${id}`, 2))),
  )

const CHOSEN = { chosen: true }
const ENDURING = ['save.fortitude', 'skill.swim', 'ability-check.constitution'].map((to) =>
  bonus(to, 4, { when: 'hardship' }),
)

/** The feats that change a number on the sheet, or that a class grants. Any other is typed in by name. */
// prettier-ignore
export const FEATS: FeatDefinition[] = [
  skillFeat('Acrobatic', 'jump', 'tumble'),
  skillFeat('Agile', 'balance', 'escape-artist'),
  skillFeat('Alertness', 'listen', 'spot'),
  skillFeat('Animal Affinity', 'handle-animal', 'ride'),
  skillFeat('Athletic', 'climb', 'swim'),
  feat('Combat Casting', '+4 to Concentration when casting defensively or in a grapple', giving(bonus('skill.concentration', 4, { when: 'casting-defensively' }))),
  skillFeat('Deceitful', 'disguise', 'forgery'),
  skillFeat('Deft Hands', 'sleight-of-hand', 'use-rope'),
  skillFeat('Diligent', 'appraise', 'decipher-script'),
  feat('Endurance', '+4 against fatigue, hunger, thirst, heat, cold and lack of air; sleeps well in medium armour', giving(...ENDURING)),
  feat('Great Fortitude', '+2 to Fortitude saves', giving(bonus('save.fortitude', 2))),
  feat('Improved Initiative', '+4 to initiative', giving(bonus('initiative', 4))),
  feat('Improved Unarmed Strike', 'Counts as armed with bare hands'),
  skillFeat('Investigator', 'gather-information', 'search'),
  feat('Iron Will', '+2 to Will saves', giving(bonus('save.will', 2))),
  feat('Lightning Reflexes', '+2 to Reflex saves', giving(bonus('save.reflex', 2))),
  skillFeat('Magical Aptitude', 'spellcraft', 'use-magic-device'),
  skillFeat('Negotiator', 'diplomacy', 'sense-motive'),
  skillFeat('Nimble Fingers', 'disable-device', 'open-lock'),
  skillFeat('Persuasive', 'bluff', 'intimidate'),
  feat('Scribe Scroll', 'Writes known spells on scrolls'),
  skillFeat('Self-Sufficient', 'heal', 'survival'),
  feat('Skill Focus', '+3 to one skill', { specialty: 'skill', ...giving(bonus('skill', 3, CHOSEN)) }),
  skillFeat('Stealthy', 'hide', 'move-silently'),
  feat('Toughness', '+3 hit points', { stacks: true, ...giving(bonus('hit-points', 3)) }),
  feat('Track', 'Follows tracks past DC 10, at tables that ask for the feat', { traits: ['any-tracks'] }),
  feat('Weapon Finesse', 'Attacks with Dexterity when the weapon is light', { prerequisite: { baseAttack: 1 }, traits: ['finesse'] }),
  feat('Weapon Focus', '+1 to attack with one weapon', { specialty: 'weapon', prerequisite: { baseAttack: 1 }, ...giving(bonus('attack', 1, CHOSEN)) }),
  feat('Weapon Specialization', '+2 damage with one weapon', { specialty: 'weapon', prerequisite: { all: [{ class: 'fighter', atLeast: 4 }, { feat: 'weapon-focus', same: true }] }, ...giving(bonus('damage', 2, CHOSEN)) }),
]
