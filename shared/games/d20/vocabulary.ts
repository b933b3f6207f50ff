import { capitalised, withSpecialty } from '../../core/text'
import type { Target, Vocabulary } from '../../model/bonus'
import { D20_SAVES } from '../../model/d20/definitions'
import { layerIn, type Content } from '../../model/definitions/content'
import { METAMAGIC_TRAITS } from '../../model/spells/caster'
import { commonTargets, familyOf, targetList, targetsIn } from '../../model/targets'
import { GUARD_TRAITS, WEATHER_TRAITS } from '../common/conditions'
import { D20_ABILITIES } from './abilities'
import { SCHOOLS, SPELL_TAGS } from './content/spells/lists'
import { INBORN_TRAITS } from './inborn-weapons'
import { fullId, SKILLS } from './skills/list'

export const HINDRANCES = {
  armor: 'in armour',
  'medium-armor': 'in medium or heavy armour',
  'heavy-armor': 'in heavy armour',
  shield: 'with a shield',
  'medium-load': 'under a medium load or more',
  'heavy-load': 'under a heavy load',
}

const featureTargets = (content: Content): Target[] =>
  [...content.feature.values()].flatMap(({ id, name, uses, check, saveDc }) => [
    ...targetsIn('Features', { ...(uses && { [`uses.${id}`]: `uses of ${name}` }) }, { situational: false }),
    ...targetsIn('Features', {
      ...(check && { [`check.${id}`]: `${name} checks` }),
      ...(saveDc && { [`dc.${id}`]: `the DC of ${name}` }),
    }),
  ])

const spellTargets = (id: string, name: string) => ({
  [id]: `${name} of all spells`,
  ...Object.fromEntries(
    [...SCHOOLS, ...Object.keys(SPELL_TAGS)].map((kind) => [
      `${id}.${kind}`,
      `${name} of ${kind.replaceAll('-', ' ').replace('natures', 'nature’s')} spells`,
    ]),
  ),
})

const LISTED = targetList((content) => [
  ...commonTargets(D20_ABILITIES),
  ...targetsIn('Combat', { grapple: 'grapple checks' }),
  ...targetsIn(
    'Combat',
    {
      'extra-attacks': 'attacks in a full attack',
      'extra-attacks.melee': 'blows in a full attack',
      'extra-attacks.ranged': 'shots in a full attack',
      'off-hand-attacks': 'attacks with the off hand',
    },
    { situational: false },
  ),
  ...familyOf(
    'save',
    'all saves',
    D20_SAVES.map((id) => ({ id, name: `${capitalised(id)} saves` })),
  ),
  ...familyOf('skill', 'all skills', [
    ...SKILLS.flatMap(({ id, name, specialties = [] }) => [
      { id, name },
      ...specialties.map((specialty) => ({
        id: fullId({ id, specialty }),
        name: withSpecialty(name, specialty),
      })),
    ]),
    ...D20_ABILITIES.map((id) => ({ id, name: `skills of ${capitalised(id)}` })),
  ]),
  ...targetsIn('Spells', spellTargets('spell-dc', 'DC'), { situational: false }),
  ...targetsIn('Spells', spellTargets('caster-level', 'caster level'), { situational: false }),
  ...targetsIn('Spells', { 'spell-penetration': 'checks against spell resistance' }, { situational: false }),
  ...targetsIn(
    'Building',
    { feats: 'feats to choose', 'skill-points': 'skill points' },
    { situational: false },
  ),
  ...featureTargets(content),
  ...(layerIn(content)?.targets ?? []),
])

/** Craft, Knowledge, Perform and Profession take any specialty. */
function ownSpecialty(to: string): Target | undefined {
  const skill = SKILLS.find(({ id, specialties }) => specialties && to.startsWith(`skill.${id}-`))
  const specialty = to.slice(`skill.${skill?.id}-`.length).replaceAll('-', ' ')
  return skill && targetsIn('Skills', { [to]: withSpecialty(skill.name, specialty) })[0]
}

export const VOCABULARY: Vocabulary = {
  targets: LISTED.targets,
  targetOf: (to, content) => LISTED.targetOf(to, content) ?? ownSpecialty(to),
  // prettier-ignore
  types: ['alchemical', 'armor', 'circumstance', 'competence', 'deflection', 'dodge', 'enhancement', 'haste', 'inherent', 'insight', 'luck', 'morale',
    'natural-armor', 'natural-armor-enhancement', 'profane', 'racial', 'resistance', 'sacred', 'shield', 'size'],
  abilities: D20_ABILITIES,
  hindrances: HINDRANCES,
  traits: {
    ...GUARD_TRAITS,
    ...WEATHER_TRAITS,
    'cold-hardy': 'Takes half the nonlethal damage of cold',
    'fighters-attack': 'Has the base attack of a fighter of its level',
    hasted: 'Is 30 feet faster, but at most twice as fast',
    ...METAMAGIC_TRAITS,
    ...INBORN_TRAITS,
    improvises: 'Takes only −2 with a weapon that it is not proficient with',
    'fighters-feats': 'Counts its base attack as fighter levels, for feats',
    'wears-padded': 'Is proficient with padded armour',
    large: 'Is of Large size',
    'steady-pace': 'Is not slowed by armour or load',
    finesse: 'Attacks with Dexterity when the weapon is light',
    'any-tracks': 'Follows tracks past DC 10',
    'swift-tracker': 'Tracks at full speed with no penalty',
    'overland-stride': 'Uses Survival at full speed',
    'trackless-step': 'Leaves no trail',
    'heals-self': 'Each point that is spent heals its user',
    'heals-by-touch': 'Each point that is spent heals whoever is touched',
    'wild-empathy': 'Has wild empathy',
    'bardic-knowledge': 'Has bardic knowledge',
    // Each of these five is also the id of the feat that gives it, and meets a prerequisite for that feat.
    'armor-proficiency-light': 'Is proficient with light armour',
    'armor-proficiency-medium': 'Is proficient with medium armour',
    'armor-proficiency-heavy': 'Is proficient with heavy armour',
    'shield-proficiency': 'Is proficient with shields',
    'tower-shield-proficiency': 'Is proficient with tower shields',
    'uncanny-dodge': 'Keeps Dexterity in AC when flat-footed',
    'unarmed-strike': 'Strikes unarmed for the dice of its figure, or else 1d3',
    flurry: 'Has a flurry of blows',
    'extra-dice': 'An attack can add the dice of its figure to damage',
    'far-shot': 'Shoots and throws farther',
    keen: 'Doubles the threat range of the weapon chosen',
    'casts-in-shape': 'Casts spells in an animal’s shape',
    'stops-spells': 'Allows no spells while it is in use',
    'combat-reflexes': 'Adds Dexterity to attacks of opportunity a round',
    leadership: 'Has a Leadership score',
    diehard: 'Is only disabled from −1 to −9 hit points',
    'turns-undead': 'Turns undead',
    'improved-turning': 'Turns undead as if a level higher',
  },
}
