import type { Prerequisite } from '../../../core/prerequisites'
import { idFromName, plural } from '../../../core/text'
import { bonus, type Bonus } from '../../../model/bonus'
import type { FeatDefinition } from '../../../model/d20/definitions'
import { features } from '../../../model/definitions/entries'
import { NAMED } from '../../../model/features'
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

/** A score, as `strength 13`, or the id of a feat. */
const needOf = (text: string): Prerequisite => {
  const [name, atLeast] = text.split(' ') as [string, string?]
  return atLeast ? { ability: name, atLeast: Number(atLeast) } : { feat: name }
}

function needs(...each: (string | Prerequisite)[]) {
  const all = each.map((need) => (typeof need === 'string' ? needOf(need) : need))
  return { prerequisite: all.length > 1 ? { all } : all[0] }
}

const attack = (baseAttack: number) => ({ baseAttack })
const fighterLevel = (atLeast: number) => ({ class: 'fighter', atLeast })
const same = (feat: string) => ({ feat, same: true })
const RIDER = { skill: 'ride', atLeast: 1 }
const WEAPON = { specialty: 'weapon', needsProficiency: true } as const
const TAUGHT = { specialty: 'weapon' as const, weaponProficiencies: [NAMED] }
const OFF_HAND_ATTACK = giving(bonus('off-hand-attacks', 1))
const PENETRATING = giving(bonus('spell-penetration', 2))
const FOCUSED = { specialty: 'school' as const, ...giving(bonus('spell-dc', 1, CHOSEN)) }

type More = Partial<FeatDefinition>

/** One that a fighter may take as a bonus feat. */
const combat = (name: string, text: string, ...more: More[]) =>
  feat(name, text, Object.assign({ tags: ['fighter'] }, ...more))

const metamagic = (name: string, spellLevels: number, text: string, more: More = {}) =>
  feat(name, spellLevels ? `${text}, from a slot ${plural(spellLevels, 'level')} higher` : text, {
    tags: ['metamagic'],
    spellLevels,
    ...more,
  })

const crafting = (name: string, casterLevel: number, text: string) =>
  feat(name, text, { tags: ['item-creation'], ...needs({ casterLevel }) })

const training = (id: string) => ({ id, traits: [id] })
const bringing = (id: string) => ({ features: features(id) })
const pushing = (when: string) => giving(bonus('ability-check.strength', 4, { when }))

// prettier-ignore
export const FEATS: FeatDefinition[] = [
  skillFeat('Acrobatic', 'jump', 'tumble'),
  skillFeat('Agile', 'balance', 'escape-artist'),
  skillFeat('Alertness', 'listen', 'spot'),
  skillFeat('Animal Affinity', 'handle-animal', 'ride'),
  feat('Armour Proficiency (heavy)', 'Fights in heavy armour without its check penalty on attacks', { ...training('armor-proficiency-heavy'), ...needs('armor-proficiency-light', 'armor-proficiency-medium') }),
  feat('Armour Proficiency (light)', 'Fights in light armour without its check penalty on attacks', training('armor-proficiency-light')),
  feat('Armour Proficiency (medium)', 'Fights in medium armour without its check penalty on attacks', { ...training('armor-proficiency-medium'), ...needs('armor-proficiency-light') }),
  skillFeat('Athletic', 'climb', 'swim'),
  feat('Augment Summoning', 'Summoned creatures have +4 Strength and Constitution', needs({ feat: 'spell-focus', specialty: 'conjuration' })),
  combat('Blind-Fight', 'Rolls a miss for concealment again in melee. Unseen foes gain nothing there, and darkness slows by only a quarter'),
  crafting('Brew Potion', 3, 'Makes potions of known spells up to level 3'),
  combat('Cleave', 'Once a round, felling a foe gives another attack on one within reach', needs('strength 13', 'power-attack')),
  feat('Combat Casting', '+4 to Concentration when casting defensively or in a grapple', giving(bonus('skill.concentration', 4, { when: 'casting-defensively' }))),
  combat('Combat Expertise', 'Trades up to 5 points of melee attack for as much AC', needs('intelligence 13'), bringing('combat-expertise')),
  combat('Combat Reflexes', 'One more attack of opportunity a round for each point of Dexterity bonus, even when flat-footed', { traits: ['combat-reflexes'] }),
  { ...crafting('Craft Magic Arms and Armour', 5, 'Enchants and mends weapons, armour and shields'), id: 'craft-magic-arms-and-armor' },
  crafting('Craft Rod', 9, 'Makes magic rods'),
  crafting('Craft Staff', 12, 'Makes magic staffs'),
  crafting('Craft Wand', 5, 'Makes wands of known spells up to level 4'),
  crafting('Craft Wondrous Item', 3, 'Makes and mends cloaks, boots, amulets and other wonders'),
  skillFeat('Deceitful', 'disguise', 'forgery'),
  combat('Deflect Arrows', 'With a hand free, turns aside one missile a round', needs('dexterity 13', 'improved-unarmed-strike')),
  skillFeat('Deft Hands', 'sleight-of-hand', 'use-rope'),
  feat('Diehard', 'From −1 to −9 hit points, stops bleeding and can act as if disabled', { ...needs('endurance'), traits: ['diehard'] }),
  skillFeat('Diligent', 'appraise', 'decipher-script'),
  combat('Dodge', '+1 to AC against one foe, named each turn', needs('dexterity 13'), giving(bonus('ac', 1, { type: 'dodge', when: 'against the foe being dodged' }))),
  metamagic('Empower Spell', 2, 'Adds half to a spell’s rolled figures'),
  feat('Endurance', '+4 against fatigue, hunger, thirst, heat, cold and lack of air; sleeps well in medium armour', giving(...ENDURING)),
  metamagic('Enlarge Spell', 1, 'Doubles a close, medium or long range', { traits: ['enlarges-spell'] }),
  feat('Eschew Materials', 'Casts without any material that costs 1 gp or less'),
  combat('Exotic Weapon Proficiency', 'Uses one exotic weapon without the −4. A bastard sword or dwarven waraxe takes Strength 13', TAUGHT, needs(attack(1))),
  metamagic('Extend Spell', 1, 'Doubles a spell’s duration', { traits: ['extends-spell'] }),
  feat('Extra Turning', 'Turns or rebukes four more times a day', { stacks: true, ...needs({ feature: 'turn-undead' }), ...giving(bonus('uses.turn-undead', 4)) }),
  combat('Far Shot', 'Range increments are half as long again, and doubled for what is thrown', needs('point-blank-shot'), { traits: ['far-shot'] }),
  crafting('Forge Ring', 12, 'Makes and mends magic rings'),
  combat('Great Cleave', 'Cleaves any number of times a round', needs('strength 13', 'cleave', 'power-attack', attack(4))),
  feat('Great Fortitude', '+2 to Fortitude saves', giving(bonus('save.fortitude', 2))),
  feat('Greater Spell Focus', '+1 more to the DC of one school’s spells', { ...FOCUSED, ...needs(same('spell-focus')) }),
  feat('Greater Spell Penetration', '+2 more to overcome spell resistance', { ...PENETRATING, ...needs('spell-penetration') }),
  combat('Greater Two-Weapon Fighting', 'A third attack with the off hand, at −10', needs('dexterity 19', 'improved-two-weapon-fighting', 'two-weapon-fighting', attack(11)), OFF_HAND_ATTACK),
  combat('Greater Weapon Focus', '+1 more to attack with one weapon', WEAPON, needs(fighterLevel(8), same('weapon-focus')), giving(bonus('attack', 1, CHOSEN))),
  combat('Greater Weapon Specialization', '+2 more damage with one weapon', WEAPON, giving(bonus('damage', 2, CHOSEN)),
    needs(fighterLevel(12), same('weapon-focus'), same('greater-weapon-focus'), same('weapon-specialization'))),
  metamagic('Heighten Spell', 0, 'A spell counts as the level of the slot that holds it, for its DC and all else', { traits: ['heightens-spell'] }),
  combat('Improved Bull Rush', '+4 to push a foe back, with no attack of opportunity from it', needs('strength 13', 'power-attack'), pushing('in a bull rush')),
  feat('Improved Counterspell', 'Counters a spell with any of its school that is a level or more higher'),
  combat('Improved Critical', 'Doubles the threat range of one weapon', WEAPON, needs(attack(8)), { traits: ['keen'] }),
  combat('Improved Disarm', '+4 to disarm, with no attack of opportunity or disarming in return', needs('intelligence 13', 'combat-expertise'), giving(bonus('attack.melee', 4, { when: 'to disarm' }))),
  feat('Improved Familiar', 'Can call a stranger familiar, such as an imp or a mephit, given the level and a like alignment', needs({ feature: 'summon-familiar' }, { casterLevel: 3 })),
  combat('Improved Feint', 'Feints as a move action', needs('intelligence 13', 'combat-expertise')),
  combat('Improved Grapple', '+4 to grapple, and seizes a foe with no attack of opportunity', needs('dexterity 13', 'improved-unarmed-strike'), giving(bonus('grapple', 4))),
  combat('Improved Initiative', '+4 to initiative', giving(bonus('initiative', 4))),
  combat('Improved Overrun', '+4 to run a foe down, and it cannot step aside', needs('strength 13', 'power-attack'), pushing('in an overrun')),
  combat('Improved Precise Shot', 'Shots ignore cover and concealment that is not total', needs('dexterity 19', 'point-blank-shot', 'precise-shot', attack(11))),
  combat('Improved Shield Bash', 'Keeps the shield in AC while bashing with it', needs('shield-proficiency')),
  combat('Improved Sunder', '+4 to strike what a foe holds, with no attack of opportunity', needs('strength 13', 'power-attack'), giving(bonus('attack.melee', 4, { when: 'to sunder' }))),
  combat('Improved Trip', '+4 to trip, with no attack of opportunity, and a free attack on whoever falls', needs('intelligence 13', 'combat-expertise'), pushing('to trip')),
  feat('Improved Turning', 'Turns or rebukes as if a level higher', { ...needs({ feature: 'turn-undead' }), traits: ['improved-turning'] }),
  combat('Improved Two-Weapon Fighting', 'A second attack with the off hand, at −5', needs('dexterity 17', 'two-weapon-fighting', attack(6)), OFF_HAND_ATTACK),
  combat('Improved Unarmed Strike', 'Counts as armed with bare hands, which can do lethal damage', { traits: ['unarmed-strike'] }),
  skillFeat('Investigator', 'gather-information', 'search'),
  feat('Iron Will', '+2 to Will saves', giving(bonus('save.will', 2))),
  feat('Leadership', 'Draws a cohort and followers, by level, Charisma and repute', { ...needs({ level: 6 }), traits: ['leadership'] }),
  feat('Lightning Reflexes', '+2 to Reflex saves', giving(bonus('save.reflex', 2))),
  skillFeat('Magical Aptitude', 'spellcraft', 'use-magic-device'),
  combat('Manyshot', 'Looses two arrows at one foe within 30 feet, on one roll at −4. A third comes at base attack +11 and a fourth at +16, each for 2 more',
    needs('dexterity 17', 'point-blank-shot', 'rapid-shot', attack(6)), giving(bonus('attack.ranged', -4, { when: 'with two arrows at once', weapons: ['bow', 'composite-bow'] }))),
  feat('Martial Weapon Proficiency', 'Uses one martial weapon without the −4', TAUGHT),
  metamagic('Maximize Spell', 3, 'A spell’s dice all show their highest face'),
  combat('Mobility', '+4 to AC against attacks of opportunity for moving', needs('dexterity 13', 'dodge'), giving(bonus('ac', 4, { type: 'dodge', when: 'against attacks of opportunity for moving' }))),
  combat('Mounted Archery', 'Halves the penalty for shooting from a moving mount', needs(RIDER, 'mounted-combat')),
  combat('Mounted Combat', 'Once a round, a Ride check that beats an attack roll saves the mount from it', needs(RIDER)),
  feat('Natural Spell', 'Casts spells while in wild shape', { ...needs('wisdom 13', { feature: 'wild-shape' }), traits: ['casts-in-shape'] }),
  skillFeat('Negotiator', 'diplomacy', 'sense-motive'),
  skillFeat('Nimble Fingers', 'disable-device', 'open-lock'),
  skillFeat('Persuasive', 'bluff', 'intimidate'),
  combat('Point Blank Shot', '+1 to ranged attack and damage within 30 feet', giving(...['attack.ranged', 'damage.ranged'].map((to) => bonus(to, 1, { when: 'point-blank' })))),
  combat('Power Attack', 'Trades melee attack for as much damage, or twice as much with two hands', needs('strength 13'), bringing('power-attack')),
  combat('Precise Shot', 'Shoots into a melee without the −4', needs('point-blank-shot')),
  combat('Quick Draw', 'Draws a weapon as a free action, and so can throw at the full rate', needs(attack(1))),
  metamagic('Quicken Spell', 4, 'Casts one prepared spell a round as a free action'),
  combat('Rapid Reload', 'Reloads one kind of crossbow as a free action, or a heavy one as a move action', WEAPON),
  combat('Rapid Shot', 'One more shot in a full attack, with all at −2', needs('dexterity 13', 'point-blank-shot'), bringing('rapid-shot')),
  combat('Ride-By Attack', 'A mounted charge carries on past its foe, who gets no attack of opportunity', needs(RIDER, 'mounted-combat')),
  feat('Run', 'Runs at five times the speed and keeps Dexterity in AC. +4 to a running jump', giving(bonus('skill.jump', 4, { when: 'after a running start' }))),
  crafting('Scribe Scroll', 1, 'Writes known spells on scrolls'),
  skillFeat('Self-Sufficient', 'heal', 'survival'),
  feat('Shield Proficiency', 'Fights with a shield without its check penalty on attacks', training('shield-proficiency')),
  combat('Shot on the Run', 'Moves both before and after one shot', needs('dexterity 13', 'dodge', 'mobility', 'point-blank-shot', attack(4))),
  metamagic('Silent Spell', 1, 'Casts a spell, though not a bard’s, without a word'),
  feat('Simple Weapon Proficiency', 'Uses every simple weapon without the −4', { weaponProficiencies: ['simple'] }),
  feat('Skill Focus', '+3 to one skill', { specialty: 'skill', ...giving(bonus('skill', 3, CHOSEN)) }),
  combat('Snatch Arrows', 'Catches a deflected missile, and can throw a thrown one straight back', needs('dexterity 15', 'deflect-arrows', 'improved-unarmed-strike')),
  feat('Spell Focus', '+1 to the DC of one school’s spells', FOCUSED),
  feat('Spell Mastery', 'Prepares as many spells as the Intelligence modifier without the spellbook', { stacks: true, ...needs({ class: 'wizard' }) }),
  feat('Spell Penetration', '+2 to overcome spell resistance', PENETRATING),
  combat('Spirited Charge', 'A mounted charge does double damage, or triple with a lance', needs(RIDER, 'mounted-combat', 'ride-by-attack')),
  combat('Spring Attack', 'Moves both before and after one melee attack, unless in heavy armour', needs('dexterity 13', 'dodge', 'mobility', attack(4))),
  skillFeat('Stealthy', 'hide', 'move-silently'),
  metamagic('Still Spell', 1, 'Casts a spell without a gesture', { traits: ['stills-spell'] }),
  combat('Stunning Fist', 'Some bare blows each day can stun for a round', needs('dexterity 13', 'wisdom 13', 'improved-unarmed-strike', attack(8)), bringing('stunning-fist')),
  feat('Toughness', '+3 hit points', { stacks: true, ...giving(bonus('hit-points', 3)) }),
  feat('Tower Shield Proficiency', 'Fights with a tower shield without its check penalty on attacks', { ...training('tower-shield-proficiency'), ...needs('shield-proficiency') }),
  feat('Track', 'Follows tracks past DC 10, at tables that ask for the feat', { traits: ['any-tracks'] }),
  combat('Trample', 'A foe cannot step aside from a mounted overrun, and the mount kicks whoever falls', needs(RIDER, 'mounted-combat')),
  combat('Two-Weapon Defence', '+1 to AC with two weapons in hand, or +2 when fighting defensively', { id: 'two-weapon-defense' },
    needs('dexterity 15', 'two-weapon-fighting'), giving(bonus('ac', 1, { type: 'shield', when: 'with two weapons in hand' }))),
  combat('Two-Weapon Fighting', 'With two weapons, the penalty is 2 less for the main hand and 6 less for the other', needs('dexterity 15'),
    giving(bonus('attack', 2, { weapons: ['main-hand'] }), bonus('attack', 6, { weapons: ['off-hand'] }))),
  combat('Weapon Finesse', 'Attacks with Dexterity when the weapon is light', needs(attack(1)), { traits: ['finesse'] }),
  combat('Weapon Focus', '+1 to attack with one weapon', WEAPON, needs(attack(1)), giving(bonus('attack', 1, CHOSEN))),
  combat('Weapon Specialization', '+2 damage with one weapon', WEAPON, needs(fighterLevel(4), same('weapon-focus')), giving(bonus('damage', 2, CHOSEN))),
  combat('Whirlwind Attack', 'In place of a full attack, strikes once at every foe within reach',
    needs('dexterity 13', 'intelligence 13', 'combat-expertise', 'dodge', 'mobility', 'spring-attack', attack(4))),
  metamagic('Widen Spell', 3, 'Doubles the measures of a burst, emanation, line or spread'),
]
