import { check } from '../../../core/dice'
import { flag } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { procedure } from './define'

const observe = procedure({
  id: 'animal-lore.observe',
  name: 'Observe',
  family: 'Animal Lore',
  rule: 'Watch an animal or its home to learn what it is doing. A check missed by up to 4 tells nothing, and a worse one misleads.',
  proficiency: 'animal-lore',
  secret: true,
  reminders: [
    'Behaviour can show a threat, hunger, young or a den. It can also point to water, a herd, a predator or a coming fire.',
  ],
  *resolve({ name, target, modifier }) {
    const { success, margin } = yield* check(target(modifier))
    if (success)
      return outcome(true, `${name} understands what the animal is doing.`, { reading: 'understood' })
    return margin <= 4
      ? outcome(false, `${name} learns nothing from the animal.`, { reading: 'nothing' })
      : outcome(false, `${name} misreads the animal. Give a wrong reading as if it were true.`, {
          reading: 'misread',
        })
  },
})

const mimic = procedure({
  id: 'animal-noise.mimic',
  name: 'Mimic',
  family: 'Animal Noise',
  rule: 'Copy an animal’s call, to lure or to scare. Only magic can tell a good copy from the real cry.',
  proficiency: 'animal-noise',
  reminders: ['The call can be no louder than the character’s own voice.'],
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    const summary = success
      ? `${name}’s call passes for the real one, even with animals. Only magic can tell them apart.`
      : `${name}’s call is slightly off. Those who know the cry notice at once, and the rest check Intuition.`
    return outcome(success, summary, { listenersCheck: !success })
  },
})

const butcher = procedure({
  id: 'animal-rending.butcher',
  name: 'Butcher',
  family: 'Animal Rending',
  rule: 'Take all the meat from a carcass, and its hide, horn and organs unharmed. Only an unusual job needs a check.',
  proficiency: 'animal-rending',
  inputs: {
    unusual: flag('Unusual job', { hint: 'An animal never seen before, or a delicate part.' }),
  },
  reminders: ['The work needs the right tools.'],
  *resolve({ name, target, input, modifier }) {
    const success = !input.unusual || (yield* check(target(modifier))).success
    const summary = success
      ? `${name} gets all the meat from the carcass, and its valuable parts unharmed.`
      : `${name} gets only an average amount of meat, or ruins the delicate part.`
    return outcome(success, summary, { yield: success ? 'full' : 'average' })
  },
})

export const ANIMAL_PROCEDURES = [observe, mimic, butcher]
