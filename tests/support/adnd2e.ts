import { character, itemFrom, sheet } from './characters'

const AVERAGE = Object.fromEntries(Object.keys(character().abilities).map((name) => [name, 12]))

/** A 2e human with 12 in every score. `classes` reads like "fighter 3 / thief 4" or "former thief 2 / mage 1". */
export const adventurer = (classes, { abilities, ...change } = {}) =>
  character('fighter', {
    classes: classes.split(' / ').map((each) => {
      const [level, id, former] = each.split(' ').reverse()
      return { id, level: Number(level), ...(former && { former: true }) }
    }),
    abilities: { ...AVERAGE, ...abilities },
    weaponProficiencies: [],
    ...change,
  })

export const sheetOf = (classes, change) => sheet(adventurer(classes, change))

export const item = (id, change) => ({ ...itemFrom(id, 'adnd2e'), ...change })

export const wearing = (...ids) => ({ gear: ids.map((id) => item(id, { worn: true })) })

/** The messages of a sheet's problems of one code. */
export const messages = ({ problems }, code) =>
  problems.filter((each) => each.code === code).map(({ message }) => message)
