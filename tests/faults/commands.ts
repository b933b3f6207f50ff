// The three kinds of command that the kill run interrupts. Each counts its own steps in the stored data.
import { expect } from '../e2e/support'
import { characterNamed, writeJson } from '../e2e/support/files'
import { confirmImport, openNotes } from '../e2e/support/steps'

const HIRELINGS = 60
const RATIONS = 10_000

function hirelingsFile(folder, step) {
  const characters = Array.from({ length: HIRELINGS }, (_, index) =>
    characterNamed(`Hireling ${index} of batch ${step}`, {
      id: `hireling-${index}`,
      notes: 'pack '.repeat(200),
    }),
  )
  return writeJson(folder, 'hirelings.json', {
    format: 'trailmark/party',
    version: 1,
    id: 'train',
    name: 'Train',
    characters,
  })
}

export async function setUp(app) {
  const company = {
    format: 'trailmark/party',
    version: 1,
    id: 'company',
    name: 'Company',
    journey: { day: 1, food: RATIONS, water: RATIONS },
    characters: [characterNamed('Brenna', { notes: 'Edit 0' }), characterNamed('Osric')],
  }
  await confirmImport(
    await app.launch(writeJson(app.folder, 'company.json', company), hirelingsFile(app.folder, 0)),
  )
  await app.quit()
}

/**
 * `open` and `ready` lead to the control that starts a step, with the text to type if it is a field.
 * `stepsIn` reads how many steps the database holds, and fails if it holds a part of one.
 */
export const COMMANDS = {
  edit: {
    open: (app) => openNotes(app.page, 'Brenna'),
    ready: async (app, step) => [
      app.page.getByRole('textbox', { name: 'Notes', exact: true }),
      `Edit ${step}`,
    ],
    stepsIn: ({ characters }) => Number(characters.find(({ id }) => id === 'brenna').notes.slice(5)),
  },

  import: {
    open: async () => {},
    async ready(app, step) {
      await expect(app.page.getByRole('dialog')).toBeHidden()
      await app.open(hirelingsFile(app.folder, step))
      const button = app.page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true })
      await expect(button).toBeEnabled()
      return [button]
    },
    stepsIn({ characters, listings, baselines }) {
      const records = [...characters, ...listings, ...baselines.map(({ imported }) => imported)]
      const batches = records.flatMap(({ name }) => /batch (\d+)/.exec(name)?.[1] ?? [])
      expect(batches, 'every sheet, list row and baseline is of one import').toEqual(
        Array(3 * HIRELINGS).fill(batches[0]),
      )
      return Number(batches[0])
    },
  },

  party: {
    open: (app) => app.page.getByRole('navigation').getByRole('button', { name: 'Company' }).click(),
    async ready({ page }) {
      await page.getByRole('tab', { name: 'Journey' }).click()
      return [page.getByRole('button', { name: 'End the day' })]
    },
    stepsIn({ parties, journal }) {
      const { day, food } = parties.find(({ id }) => id === 'company').journey
      const ended = journal.filter(({ title }) => /^Day \d+ ended/.test(title)).length
      expect({ day, food }, 'the clock, the packs and the journal agree').toEqual({
        day: ended + 1,
        food: RATIONS - 2 * ended,
      })
      return ended
    },
  },
}
