import { procedure } from './define'
import { percentCheck } from '../../../core/dice'
import { broughtTo, explained, line, plus, SOURCE } from '../../../core/explained'
import { choice, flag, number } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { nameFromId } from '../../../core/text'
import { LOST_CHANCES, type Country } from '../travel/terrain'

const COUNTRIES = Object.keys(LOST_CHANCES) as Country[]

const against = (label: string, points: number) => line(label, -points, SOURCE.guide)

const WEATHER_LINES = {
  overcast: against('Overcast', 30),
  fog: against('Fog', 30),
  rain: against('Rain', 10),
  // The book has no figure for it.
  snow: line('Snow', -10, SOURCE.ruling),
}

/** The target is a hundred less the chance of getting lost, so that here too a low roll succeeds. */
export const keepCourse = procedure({
  id: 'travel.keep-course',
  name: 'Keep the course',
  family: 'Getting lost',
  rule: 'Once a day the GM rolls d100 to see whether the party strays. A guide with Orienteering never does, given the sky or a compass.',
  secret: true,
  risk: 'getting lost',
  alsoFrom: ['orienteering'],
  inputs: {
    country: choice('Country', COUNTRIES, { default: 'level' }),
    weather: choice('Weather', ['clear', 'overcast', 'fog', 'rain', 'snow'], { default: 'clear' }),
    dark: flag('In the dark'),
    featureless: flag('Featureless land'),
    landmark: flag('A landmark in sight'),
    trail: flag('Following a poor trail'),
    compass: flag('With a compass'),
    directionSense: flag('Someone has Direction Sense'),
    lostChance: number('Chance of getting lost', {
      max: 100,
      unit: '%',
      hint: 'As a navigator or spelunker left it. Leave it empty to go by the country.',
    }),
  },
  *resolve({ name, sheet, input, modifier }) {
    const bearings = input.compass || (input.weather === 'clear' && !input.dark)
    const onLand = input.country !== 'open-sea' && input.lostChance === undefined
    if (bearings && onLand && sheet.proficiencies.some(({ id }) => id === 'orienteering'))
      return outcome(true, `${name} holds a true bearing, and the party cannot get lost.`, { lost: false })

    const risks =
      input.lostChance === undefined
        ? [
            against(nameFromId(input.country), LOST_CHANCES[input.country]),
            input.weather !== 'clear' && WEATHER_LINES[input.weather],
            input.dark && against('Darkness', 70),
            input.featureless && against('Featureless land', 50),
            input.landmark && against('A landmark', -15),
            input.directionSense && line('Direction Sense', 5, SOURCE.handbook),
            input.trail && against('A poor trail', -10),
          ]
        : [line('Chance of getting lost', -input.lostChance, SOURCE.list)]
    const target = plus(explained(line('A sure course', 100, SOURCE.ruling), ...risks), modifier)
    const within = Math.min(100, Math.max(0, target.value))
    const { success } = yield* percentCheck(broughtTo(target, within, 'Kept within 0 to 100', SOURCE.ruling))
    const summary = success ? `${name} keeps the party on course.` : `${name} leads the party astray.`
    return outcome(success, summary, { lost: !success })
  },
})
