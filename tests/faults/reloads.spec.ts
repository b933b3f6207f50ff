import { expect, test } from '../e2e/support'
import { addSampleCharacter, button, expectSaved, showTab } from '../e2e/support/steps'

test('what is typed is kept without leaving the field, and is never under “Saved” before', async ({
  openTab,
}) => {
  const page = await openTab()
  async function expectKept(label, text, reveal = async () => {}) {
    await reveal()
    const field = page.getByLabel(label, { exact: true })
    await field.selectText()
    // Read in the page, since on a slow machine the pause may have passed before the test could look.
    await field.evaluate((input) => {
      const status = document.querySelector('[data-testid=save-status]').parentElement
      window.shown = []
      input.addEventListener('keyup', () => window.shown.push(status.textContent))
    })
    await field.pressSequentially(text)
    await expectSaved(page)
    await expect(field).toBeFocused()
    await expect(field).toHaveValue(text)
    expect((await page.evaluate(() => window.shown)).join()).toContain('Editing')
    await page.reload()
    await reveal()
    await expect(field).toHaveValue(text.replace(/, $/, ''))
  }
  await addSampleCharacter(page)
  await expectKept('Languages', 'Common, Orcish, ', () => showTab(page, 'Build'))
  await expectKept('Maximum hit points from paper', '41', async () => {
    await showTab(page, 'Play')
    await button(page, /a typed maximum$/).click()
  })
  await button(page, 'House rules').click()
  await expectKept('Warrior nonweapon slots at first level', '12')
})

test('a reload asks before it loses a failed save or a half-filled form, and only then', async ({
  openTab,
}) => {
  const page = await openTab()
  async function expectQuestion(leave = () => location.reload()) {
    const asking = page.waitForEvent('dialog')
    const leaving = page.evaluate(leave)
    await (await asking).dismiss()
    await leaving
  }
  await addSampleCharacter(page)
  await button(page, 'New party').click()
  const name = page.getByRole('dialog').getByRole('textbox').first()
  await name.pressSequentially('The Fens')
  await expectQuestion()
  await expectQuestion(() => history.back())
  await expect(name).toHaveValue(/The Fens/)
  await page.keyboard.press('Escape')

  await showTab(page, 'Build')
  await page.getByLabel('XP to award').pressSequentially('250')
  await expectQuestion()
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    window.mendDisk = () => (IDBObjectStore.prototype.put = put)
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError')
    }
  })
  await button(page, 'Award XP').click()
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible()
  await expectQuestion()

  await page.evaluate(() => window.mendDisk())
  await button(page, 'Try again').click()
  await page.getByLabel('Player').pressSequentially('Ann')
  await expectSaved(page)
  const asked = []
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept())
  await page.reload()
  expect(asked).toEqual([])
})

test('the desktop asks too, before a reload or a quit', async ({ app }) => {
  const { page } = app
  // The shell answers for the page, so there is nothing left for Playwright to answer.
  page.on('dialog', () => {})
  await button(page, 'New party').click()
  await page.getByRole('dialog').getByRole('textbox').first().pressSequentially('The Fens')
  let asked = await app.answerQuestions('Keep open')
  await page.evaluate(() => location.reload())
  await expect.poll(asked).toEqual(['Your latest changes may not be saved.'])
  asked = await app.answerQuestions('Close anyway')
  await app.quit()
  expect(asked()).toEqual(['A form is half filled in.'])
})
