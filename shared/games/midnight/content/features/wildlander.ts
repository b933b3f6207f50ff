import { bonus } from '../../../../model/bonus'
import type { Bond } from '../../../../model/companion'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { NAMED } from '../../../../model/features'
import { ANIMAL_COMPANION } from '../../../d20/content/bonds'
import { ENEMY_BONUS } from '../../../d20/content/features/wild'
import { afterPicking, giving, ids, picks, toSkills } from '../shorthand'
import { skillNames } from '../skills'

// prettier-ignore
const FOES = ['aberrations', 'animals', 'bodiless spirits', 'channelers', 'constructs', 'dragons', 'elementals', 'the Fell', 'fey', 'giants',
  'aquatic humanoids', 'dwarves', 'elves', 'gnomes', 'goblinoids', 'halflings', 'humans', 'orcs', 'reptilian humanoids',
  'legates', 'magical beasts', 'monstrous humanoids', 'oozes', 'outsiders', 'plants', 'other undead', 'vermin']
const FOE = { specialty: { label: 'Kind of foe', among: FOES } }
const AGAINST_IT = { when: `against ${NAMED}`, type: ENEMY_BONUS }

const MASTERED = ids(
  'balance climb craft handle-animal heal hide jump listen move-silently profession ride search spot survival swim use-rope',
)

/** The SRD's stronger kinds lag three levels a step. Here each step takes a pick. */
const COMPANION: Bond = {
  byPicks: true,
  steps: ['devotion', 'magical-beast', 'evasion', '', 'empathy-to-a-mile'].map((gift, above) => ({
    level: above + 1,
    hitDice: 2 * above,
    naturalArmor: 2 * above,
    strength: 2 * (above + 1),
    dexterity: above,
    tricks: 2 + above,
    speed: above >= 3 ? 10 : 0,
    gives: gift ? [gift] : [],
  })),
  kinds: ANIMAL_COMPANION.kinds!.map(({ creature, behind }) => ({
    creature,
    ...(behind && { behind: behind / 3 }),
  })),
}

const stacks = true
const after = (...all: NonNullable<FeatureDefinition['prerequisite']>[]) => ({ prerequisite: { all } })
const mastered = (specialty: string) => ({ feature: 'wild-mastery', specialty })
const RAPID_RESPONSE = { any: [{ feature: 'rapid-alertness' }, { feature: 'rapid-initiative' }] }

// prettier-ignore
const TRAITS: FeatureDefinition[] = [
  feature('master-hunter', 'Master hunter', 'Adds to damage, Bluff, Listen, Sense Motive, Spot and Survival against them', {
    ...FOE, stacks, figures: [[1, '+2']], ...giving(bonus('damage', 2, AGAINST_IT), toSkills(2, 'bluff listen sense-motive spot survival', AGAINST_IT)) }),
  feature('quick-stride', 'Quick stride', 'This many feet faster, in light armour or none', { stacks, figures: [[1, '+10']], ...giving(bonus('movement', 10, { unless: ['medium-armor'] })) }),
  feature('rapid-alertness', 'Rapid response: alertness', 'Has the Alertness feat', { grantedFeats: [{ id: 'alertness' }] }),
  feature('rapid-initiative', 'Rapid response: initiative', 'Has the Improved Initiative feat', { grantedFeats: [{ id: 'improved-initiative' }] }),
  feature('wild-mastery', 'Skill mastery', '+3 to one class skill, in which the wildlander can always take 10', {
    specialty: { label: 'Skill', among: [...skillNames(({ id }) => MASTERED.includes(id)), 'Knowledge (geography)', 'Knowledge (nature)'].sort() },
    ...giving(bonus(`skill.${NAMED}`, 3)) }),
  feature('wilderness-trapfinding', 'Wilderness trapfinding', 'Finds traps of DC 20 and up with Search, and removes them with Survival'),
  feature('wild-companion', 'Animal companion', 'A loyal beast. Picked again for the same one, it gains a rank, or is of a stronger kind', {
    ...afterPicking('wild-empathy'), stacks, specialty: { label: 'Which companion', among: ['first', 'second', 'third', 'fourth', 'fifth'] }, bond: COMPANION }),
  feature('hated-foe', 'Hated foe', 'One more hunter’s strike a day, against them alone', { ...FOE, ...afterPicking('master-hunter'), uses: { amount: 1 } }),
  feature('instinctive-response', 'Instinctive response', 'May roll initiative again', afterPicking('rapid-initiative')),
  feature('overland-stride', 'Overland stride', 'Forages, tracks and hides a trail at full speed', { ...afterPicking('quick-stride'), traits: ['overland-stride'] }),
  feature('sense-dark-magic', 'Sense dark magic', 'Scents legates and outsiders, and detects their magic at will', {
    prerequisite: { any: ['legates', 'outsiders'].map((specialty) => ({ feature: 'master-hunter', specialty })) } }),
  feature('woodslore', 'Woodslore', 'Has a Search check for merely passing within 5 feet of a trap or a hidden door', afterPicking('wilderness-trapfinding')),
  feature('wild-trackless-step', 'Trackless step', 'Leaves no trail in natural country', { ...afterPicking('woodland-stride'), traits: ['trackless-step'] }),
  feature('wild-camouflage', 'Camouflage', 'Can hide in any natural country, with no cover', after(mastered('Hide'), { feature: 'wild-trackless-step' })),
  feature('wild-evasion', 'Evasion', 'In light armour or none, a Reflex save for half damage takes none', afterPicking('instinctive-response', 'quick-stride')),
  feature('hunted-by-the-shadow', 'Hunted by the Shadow', 'Is never surprised by the Shadow’s servants', after(RAPID_RESPONSE, { feature: 'sense-dark-magic' })),
  feature('improved-woodland-stride', 'Improved woodland stride', 'Enchanted growth is no hindrance either', afterPicking('overland-stride', 'woodland-stride')),
  feature('true-aim', 'True aim', 'A hunter’s strike against them does triple damage', { ...FOE, ...after({ feature: 'hated-foe' }, mastered('Spot')) }),
  feature('wild-hide-in-plain-sight', 'Hide in plain sight', 'Can hide in natural country even while watched', afterPicking('wild-camouflage')),
  feature('wild-improved-evasion', 'Improved evasion', 'Takes half damage even when a Reflex save for half fails', afterPicking('wild-evasion')),
  feature('wild-slippery-mind', 'Slippery mind', 'A failed save against enchantment is tried once more, a round later', afterPicking('hunted-by-the-shadow')),
]

const OFFERED = TRAITS.map(({ id }) => id).toSpliced(5, 0, 'wild-empathy', 'woodland-stride')

// prettier-ignore
export const WILDLANDER_FEATURES: FeatureDefinition[] = [
  feature('wildlander-trait', 'Wildlander trait', 'One at each of the first two levels, and another every three after that', picks([1, 2, 5, 8, 11, 14, 17, 20], OFFERED)),
  ...TRAITS,
  feature('danger-sense', 'Danger sense', '+1 to initiative, Listen and Spot. From level 6, every third level adds to one or the other', {
    ...giving(bonus('initiative', 1), toSkills(1, 'listen spot')), ...picks([6, 9, 12, 15, 18], ['quicker-sense', 'keener-sense']) }),
  feature('quicker-sense', 'Quicker to act', 'Adds to initiative', { stacks, figures: [[1, '+1']], ...giving(bonus('initiative', 1)) }),
  feature('keener-sense', 'Quicker to notice', 'Adds to Listen and Spot', { stacks, figures: [[1, '+1']], ...giving(toSkills(1, 'listen spot')) }),
  feature('hunters-strike', 'Hunter’s strike', 'One blow does double damage', { uses: { amount: 0, growth: { every: 4 } } }),
]
