import { expect, test } from './support'
import { addSampleCharacter, button, expectSaved } from './support/steps'

test('a shortcut asks before it takes the place of a half-filled dialog', async ({ app }) => {
  const { page } = app
  await app.menu('new-party')
  const name = page.getByRole('dialog').getByLabel('Name', { exact: true })
  await name.fill('The Rangers')

  for (const interrupt of [
    () => app.menu('palette'),
    () => app.menu('rules'),
    () => app.open('tests/fixtures/imports/roster.csv'),
  ]) {
    await Promise.all([page.waitForEvent('dialog').then((question) => question.dismiss()), interrupt()])
    await expect(name).toHaveValue('The Rangers')
    await expect(page.locator('h1')).toHaveText('Trailmark')
  }

  page.once('dialog', (question) => question.accept())
  await app.menu('rules')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.locator('h1')).toHaveText('Rules')
})

test('nothing is undone behind a dialog, and no second dialog opens over it', async ({ app }) => {
  const { page } = app
  await addSampleCharacter(page)
  await page.getByLabel('Points of damage or healing').fill('2')
  await button(page, 'Damage').click()
  await button(page, 'Level up').click()
  await page.getByRole('dialog').waitFor()
  await app.menu('undo')
  await app.menu('settings')
  await expect(page.locator('dialog h2')).toHaveText(['Settings'])
  await page.keyboard.press('Escape')
  await app.menu('undo')
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('Undone: Take 2 damage')
})

test('the bin, its notice and a backup’s preview leave the focus somewhere safe', async ({ app }) => {
  const { page } = app
  await addSampleCharacter(page)
  await expectSaved(page)
  await page.reload()
  await button(page, 'Backups').click()
  await button(page, /^Preview /)
    .first()
    .press('Enter', { timeout: 60_000 })
  await expect(page.getByText(/^It holds 1 character/)).toBeFocused()
  await page.keyboard.press('Escape')

  await page.getByRole('navigation').getByRole('button', { name: 'Brenna' }).click()
  await button(page, 'Delete').click()
  await button(page, 'Bin').click()
  await button(page, /for good$/).press('Enter')
  await expect(page.locator('main :focus')).toHaveText('The bin is empty.')
  await button(page, 'Undo that').press('Enter')
  await expect(page.locator('main :focus')).toContainText('Brenna')
})

test('on a tablet the sidebar takes the focus, and Escape or a tap beside it puts it away', async ({
  openTab,
}) => {
  const page = await openTab()
  await page.setViewportSize({ width: 820, height: 1180 })
  const [menu, sidebar] = [button(page, 'Menu'), page.getByRole('navigation')]
  await menu.press('Enter')
  await expect(button(page, 'Close')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(sidebar).toBeHidden()
  await expect(menu).toBeFocused()

  await menu.press('Enter')
  await button(page, 'Settings').press('Tab')
  await expect(sidebar).toBeHidden()

  await menu.click()
  await page.mouse.click(600, 900)
  await expect(sidebar).toBeHidden()
})
