// The GM's side of the window, for the party's tests.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from './support'

export function deskOf(app) {
  const button = (name, within = app.page) => within.getByRole('button', { name, exact: true })
  const check = () => app.page.getByRole('complementary', { name: 'Check' })
  const desk = {
    button,
    check,
    field: (name) => app.page.getByRole('main').getByLabel(name, { exact: true }),
    group: (name) => app.page.getByRole('group', { name, exact: true }),
    trail: (name) => app.page.getByRole('article', { name }),
    latest: () => app.page.getByRole('list', { name: 'Journal entries' }).locator('> li').first(),
    tab: (name) => app.page.getByRole('tab', { name }).click(),
    expectTime: (time) => expect(app.page.getByRole('main').locator('header')).toContainText(time),

    async startSample(game) {
      await button('New party').click()
      await app.page.getByRole('dialog').getByText(game, { exact: true }).click()
      await button('Try a sample instead').click()
      await app.page.getByRole('tab', { name: 'Roster' }).waitFor()
    },

    async openFile(file) {
      const path = join(app.folder, 'party.json')
      writeFileSync(path, JSON.stringify(file))
      await button('New party').waitFor()
      await app.open(path)
      const dialog = app.page.getByRole('dialog', { name: 'Import' })
      await button('Import', dialog).click()
      await dialog.waitFor({ state: 'hidden' })
      await desk.openParty(file.name)
    },

    openParty: (name) => app.page.getByRole('navigation').getByRole('button', { name }).click(),

    async restart(name) {
      await expect(app.page.getByTestId('save-status')).toHaveText('Saved')
      await app.relaunch()
      await desk.openParty(name)
    },

    /** Opens a check, types a real die's face, and closes the panel. */
    async roll(opener, face, { secret = false } = {}) {
      await (typeof opener === 'string' ? button(opener) : opener).click()
      if (secret)
        await check()
          .getByLabel(/^Secret/)
          .check()
      await check().getByLabel('or type yours').fill(String(face))
      await app.page.keyboard.press('Enter')
      await expect(check().getByRole('status', { name: 'Result' })).toContainText(/Success|Failure/)
      await button('Close the check').click()
    },

    async expectRefusal(opener, reason) {
      await button(opener).click()
      await expect(check().getByRole('status', { name: 'Result' })).toContainText(reason)
      await expect(check().getByLabel('or type yours')).toHaveCount(0)
      await button('Close the check').click()
    },

    async endDay(report) {
      await desk.tab('Journey')
      await button('End the day').click()
      await expect(desk.latest()).toContainText(report)
    },

    /** Reaches a control with Tab or Shift+Tab alone, then presses the keys. */
    async byKeyboard(control, ...keys) {
      const target = await control.elementHandle()
      const way = (element) =>
        element === document.activeElement
          ? null
          : element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
            ? 'Shift+Tab'
            : 'Tab'
      for (let key, presses = 0; (key = await target.evaluate(way)); presses++) {
        if (presses > 300) throw new Error(`The keyboard cannot reach ${control}.`)
        await app.page.keyboard.press(key)
      }
      for (const key of keys) await app.page.keyboard.press(key)
    },
  }
  return desk
}
