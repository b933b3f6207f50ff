import { deskOf } from './party-desk'
import { expect, expectAccessible, pdfText, test } from './support'
import { exportAs, typeDie } from './support/steps'

test('a party plans a route, strays, crosses into its second leg and arrives', async ({ app }) => {
  const { page } = app
  const desk = deskOf(app)
  const { button, field, group } = desk
  const heading = (name) => page.getByRole('heading', { name, exact: true })
  await desk.startSample('MIDNIGHT')
  await desk.tab('Journey')
  await button('Change the route').click()
  await button('Remove the route').click()
  await button('Plan a route').click()
  await page.getByLabel('Destination').fill('Karrow Keep')
  await group('Leg 1').getByLabel('Name').fill('The downs')
  await group('Leg 1').getByLabel('Miles').fill('6')
  await button('Add a leg').click()
  await group('Leg 2').getByLabel('Name').fill('The open plain')
  await group('Leg 2').getByLabel('Miles').fill('5')
  await group('Leg 2').getByLabel('Terrain').selectOption('Plains')
  await expectAccessible(page)
  await button('Save the route').click()
  await expect(heading('11 miles to Karrow Keep')).toBeVisible()

  // The sample makes 4 miles a day in the hills. A day that is lost counts only in the players' eyes.
  await field('Lost').check()
  await button('End the day').click()
  await expect(page.getByText('4 miles behind where it believes it is')).toBeVisible()
  await heading('7 miles to Karrow Keep').scrollIntoViewIfNeeded()
  await expectAccessible(page)
  await button('Player view').click()
  const view = page.locator('[data-covers-window]')
  await expect(view.getByRole('img', { name: /^7 miles to Karrow Keep/ })).toBeInViewport({ ratio: 0.9 })
  await expect(view).not.toContainText('believes')
  await page.keyboard.press('Escape')
  await button('Tell the players').click()
  await expect(heading('11 miles to Karrow Keep')).toBeVisible()

  for (const left of [7, 2]) {
    await button('End the day').click({ delay: 400 })
    await expect(heading(`${left} miles to Karrow Keep`)).toBeVisible()
  }
  await expect(field('Terrain')).toHaveValue('plains')
  await button('End the day').click({ delay: 400 })
  await expect(heading('At Karrow Keep')).toBeVisible()
  await expect(field('Stay in camp')).toBeChecked()
  await app.menu('undo')
  await expect(heading('2 miles to Karrow Keep')).toBeVisible()

  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('borgar cold check')
  await page.keyboard.press('Enter')
  for (const face of [1, 4]) await typeDie(page, face)
  await expect(desk.check()).toContainText('for 4 nonlethal damage')
  await button('Close the check').click()

  const printed = pdfText(await exportAs(app, 'PDF', 'party.pdf'))
  expect(printed).toMatch(/The open plain +Plains, trackless +5 +3/)
  expect(printed).not.toContain('Orc patrol')
})
