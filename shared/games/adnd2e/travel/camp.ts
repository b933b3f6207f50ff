// Work that takes the party's time, or its numbers.
import { HOUR } from '../../../model/party/clock'
import { headCount } from '../../../model/party/company'
import { onJourney, type Scene } from '../../../model/party/journey-rule'
import { isWet } from '../../../model/party/surroundings'
import { mountaineeringSlots } from '../perks'
import { makeArmor } from '../procedures/armoring'
import { forage, identifyFungus, lightFire } from '../procedures/camp'
import { setSnare } from '../procedures/hunting'
import { climb } from '../procedures/ropes'
import { conceal } from '../procedures/senses'
import { makeWeapon } from '../procedures/weaponsmithing'
import { ownSheet } from './traveller'

const heads = ({ company }: Scene) => ({ people: headCount(company).people })

export const CAMP_RULES = [
  onJourney(conceal, { fills: heads, minutes: ({ facts }) => facts.minutes }),
  onJourney(setSnare, { fills: heads, minutes: ({ facts }) => facts.hours * HOUR }),
  onJourney(forage, { minutes: ({ facts }) => facts.hours * HOUR }),
  onJourney(lightFire, {
    fills: ({ surroundings }) => ({ adverse: isWet(surroundings) && surroundings.terrain !== 'caves' }),
    minutes: ({ facts }) => facts.minutes,
  }),
  onJourney(identifyFungus, {
    fills: ({ surroundings }) => ({ careful: surroundings.light === 'daylight' }),
    minutes: ({ facts }) => facts.minutes,
  }),
  onJourney(climb, {
    fills: ({ company }) => ({
      leaderSlots: Math.max(
        0,
        ...company.present.map((who) => mountaineeringSlots(ownSheet(who).proficiencies)),
      ),
    }),
  }),
  onJourney(makeArmor, { craftingDays: ({ facts }) => facts.weeks * 7 }),
  onJourney(makeWeapon, { craftingDays: ({ facts }) => facts.days }),
]
