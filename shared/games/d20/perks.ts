import type { Perk } from '../../model/sheet'
import type { HouseRules } from '../../model/house-rules'
import { levelIn } from './classes'
import { hasFeat, type HeldFeat } from './feats'
import { raceOf } from './races'
import type { D20Character } from '../../model/d20/character'
import { synergyFrom } from './skills/rows'

/** In an eight-hour day on open road. */
export const milesADay = (speed: number): number => Math.max(0, Math.floor((speed * 8) / 10))

export const isSwiftTracker = (character: D20Character): boolean => levelIn(character, 'ranger') >= 8

/** The highest DC at which the character can follow tracks. Only a house rule limits it. */
export const trackingLimit = (feats: HeldFeat[], rules: HouseRules): number | null =>
  rules.trackFeatRequired && !hasFeat(feats, 'track') ? 10 : null

export function perksOf(
  character: D20Character,
  feats: HeldFeat[],
  speed: number,
  rules: HouseRules,
): Perk[] {
  const { vision } = raceOf(character)
  const limit = trackingLimit(feats, rules)
  const isAny = (...classes: string[]) => classes.some((id) => levelIn(character, id) > 0)
  const skilledIn = (skill: string) => synergyFrom(character, skill) !== undefined
  return [
    { name: 'Overland', text: `${milesADay(speed)} miles a day on open road` },
    !!vision && { name: 'Sight', text: vision },
    skilledIn('survival') && { name: 'True north', text: 'Always knows where it lies' },
    levelIn(character, 'druid') >= 3 && {
      name: 'Trackless step',
      text: 'Leaves no trail in natural country',
    },
    limit !== null && {
      name: 'Tracking',
      text: `Up to DC ${limit} only, without the Track feat (house rule)`,
    },
    isSwiftTracker(character) && { name: 'Swift tracker', text: 'No penalty at full speed, −10 at double' },
    isAny('druid', 'ranger') &&
      skilledIn('handle-animal') && { name: 'Wild empathy', text: '+2 from Handle Animal' },
    isAny('bard') &&
      skilledIn('knowledge-history') && { name: 'Bardic knowledge', text: '+2 from Knowledge (history)' },
    isAny('cleric', 'paladin') &&
      skilledIn('knowledge-religion') && { name: 'Turning undead', text: '+2 from Knowledge (religion)' },
  ].filter((perk) => perk !== false)
}
