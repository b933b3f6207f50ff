import { numeral } from '../../core/text'
import type { Perk } from '../../model/sheet'
import type { Basis } from './basis'
import { levelOf } from './classes'
import { trainingInWords } from './proficiency'
import { shapePerk } from './shape'
import { synergyFrom } from './skills/rows'

/** In an eight-hour day on open road. */
export const milesADay = (speed: number): number => Math.max(0, Math.floor((speed * 8) / 10))

/** The highest DC at which the character can follow tracks. Only a house rule limits it. */
export const trackingLimit = ({ rules, grants }: Basis): number | null =>
  rules.trackFeatRequired && !grants.giverOf('any-tracks') ? 10 : null

export function perksOf(basis: Basis, speed: number): Perk[] {
  const { character, race, grants, modifiers } = basis
  const training = trainingInWords(basis)
  const limit = trackingLimit(basis)
  const has = (trait: string) => grants.giverOf(trait) !== undefined
  const skilledIn = (skill: string) => synergyFrom(character, skill) !== undefined
  return [
    { name: 'Overland', text: `${milesADay(speed)} miles a day on open road` },
    !!race.vision && { name: 'Sight', text: race.vision },
    skilledIn('survival') && { name: 'True north', text: 'Always knows where it lies' },
    has('trackless-step') && { name: 'Trackless step', text: 'Leaves no trail in natural country' },
    limit !== null && {
      name: 'Tracking',
      text: `Up to DC ${limit} only, without the Track feat (house rule)`,
    },
    has('swift-tracker') && { name: 'Swift tracker', text: 'No penalty at full speed, −10 at double' },
    has('wild-empathy') &&
      skilledIn('handle-animal') && { name: 'Wild empathy', text: '+2 from Handle Animal' },
    has('bardic-knowledge') &&
      skilledIn('knowledge-history') && { name: 'Bardic knowledge', text: '+2 from Knowledge (history)' },
    has('turns-undead') &&
      skilledIn('knowledge-religion') && { name: 'Turning undead', text: '+2 from Knowledge (religion)' },
    has('combat-reflexes') && {
      name: 'Attacks of opportunity',
      text: `${1 + Math.max(0, modifiers.dexterity.value)} a round`,
    },
    has('leadership') && {
      name: 'Leadership score',
      text: `${numeral(levelOf(character) + modifiers.charisma.value)}, before repute`,
    },
    !!training && { name: 'Proficient with', text: training },
    !!basis.shape && shapePerk(basis.shape),
  ].filter((perk) => perk !== false)
}
