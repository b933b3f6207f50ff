// What the party's grid says and opens.
import { nameIn } from '../../../model/definitions/content'
import { saidOf, type Company } from '../../../model/party/company'
import { surroundingsOf } from '../../../model/party/surroundings'
import { trackersOf, trailInHand } from '../../../model/party/trail'
import type { Travel } from '../../../model/party/travel'
import { adnd2eContent } from '../content'
import { LOADS } from '../encumbrance'
import { checkForProficiency } from '../procedures/talents'
import { swim } from '../procedures/water'
import type { Adnd2eSheet } from '../sheet'
import { TERRAINS } from './terrain'
import { TRACKING } from './tracking'
import { has, ownSheet, rowsOf, survivalFor } from './traveller'
import { guidingIn } from './wayfinding'

export function gapsOf({ party, present }: Company): (string | false)[] {
  const { terrain } = surroundingsOf(party)
  const nobodyHas = (id: string) =>
    !present.some((who) => has(who, id)) && `Nobody has ${nameIn(adnd2eContent(), 'proficiency', id)}`
  const weighedDown = ({ metalArmor, load }: Adnd2eSheet) =>
    metalArmor || LOADS.indexOf(load) >= LOADS.indexOf('moderate')
  const swimmers = present.filter((who) => has(who, 'swimming'))
  const strangers = present.filter((who) => !survivalFor(who, terrain))
  const survival = `Survival (${TERRAINS[terrain].survival[0]})`
  return [
    saidOf(
      present.filter((who) => !has(who, 'swimming')),
      'cannot swim',
    ),
    saidOf(
      swimmers.filter((who) => weighedDown(ownSheet(who))),
      'will sink under armour or load',
    ),
    strangers.length < present.length
      ? saidOf(strangers, `has no ${survival}`, `have no ${survival}`)
      : `Nobody has ${survival}`,
    nobodyHas(guidingIn(terrain)),
    terrain.endsWith('mountains') && nobodyHas('mountaineering'),
    terrain.endsWith('desert') && nobodyHas('water-finding'),
    nobodyHas('tracking'),
  ]
}

export const gridCheck: Travel['gridCheck'] = ({ party }, who, { id, specialty }) => {
  const trail = trailInHand(party)
  if (id === 'tracking') return { procedure: TRACKING.next(trail).id, with: { id }, trailId: trail?.id }
  if (id === 'swimming') return { procedure: swim.id, with: { id } }
  const held = rowsOf(who, id)[0]
  const choice = held && checkForProficiency({ ...held, specialty })
  if (!choice) return null
  // Survival is rolled for the country that the party is in.
  const { terrain, ...inputs } = choice.with ?? {}
  return { procedure: choice.procedure, with: inputs }
}

export const groupCheck: Travel['groupCheck'] = (company, talent) => {
  const holder = company.present.find((who) => has(who, talent.id))
  const check = holder && gridCheck(company, holder, talent)
  if (!check) return null
  if (talent.id !== 'tracking') return { ...check, diceless: check.procedure === swim.id }
  // On one trail, trackers make one roll: the most adept's, helped by the rest.
  const trail = trailInHand(company.party)
  return trail ? { ...check, by: trackersOf(company, trail)[0] ?? holder, diceless: true } : null
}
