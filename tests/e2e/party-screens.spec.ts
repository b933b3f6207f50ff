import { sampleParty } from '../../shared/party/samples'
import { deskOf } from './party-desk'
import { expect, expectAccessible, test } from './support'

const TABS = ['Roster', 'Journey', 'Packs and purse', 'Trails', 'Encounters', 'Journal', 'House rules']

async function expectSound({ page }) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    await expectAccessible(page)
  }
  const overflowing = await page
    .locator('main, dialog')
    .evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth))
  expect(overflowing, 'scrolls sideways').toBe(false)
}

test('a new party, from nobody to a roster', async ({ app }) => {
  test.slow()
  const { page } = app
  const desk = deskOf(app)
  await app.resize(1024, 700)
  await page.getByRole('button', { name: 'Sample character' }).click()
  await desk.button('New party').click()
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('The Rangers')
  await expectSound(app)
  await desk.button('Start the party').click()
  for (const tab of TABS.slice(0, -1).reverse()) {
    await desk.tab(tab)
    await expectSound(app)
  }

  await desk.button('Add Brenna Ashgrove').click()
  await expect(desk.field('Gaps')).toContainText('Nobody has Survival (steppe)')
  await desk.button('Add a mule').click()
  await desk.field('Mule, how many').pressSequentially('12')
  await expect(desk.group('Travellers')).toContainText('1 and 12 animals')
  await desk.tab('House rules')
  await page
    .getByRole('checkbox', { name: /ranger/i })
    .first()
    .check()
  await desk.tab('Journal')
  await expect(page.getByText('4 entries')).toBeVisible()

  await desk.tab('Roster')
  await desk.button('Delete the party').click()
  await desk.button('Undo').click()
  await desk.openParty('The Rangers')
  await expect(desk.group('Travellers')).toContainText('1 and 12 animals')

  await desk.button('Brenna Ashgrove', page.getByRole('main')).click()
  await page.getByRole('button', { name: /^Delete/ }).click()
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText(
    'out of The Rangers until restored',
  )
})

test('a large party is shown a page at a time, and the palette rolls for its members', async ({ app }) => {
  const desk = deskOf(app)
  const { party, characters } = sampleParty('adnd2e', () => crypto.randomUUID())
  const scouts = Array.from({ length: 23 }, (_, place) => ({
    ...characters[0],
    id: `scout-${place}`,
    name: `Scout${place + 1}`,
  }))
  await desk.openFile({ ...party, members: undefined, characters: scouts })
  await desk.tab('Roster')
  await expect(desk.group('The grid').getByRole('columnheader')).toHaveCount(9)
  await desk.button('Next members').last().click()
  await desk.button('Next members').last().click()
  await desk.roll('Scout23, Survival (woodland): 12, the best', 1)
  await expect(desk.latest()).toContainText('Scout23 finds just enough food')

  await app.page.keyboard.press('Control+k')
  await app.page.getByRole('dialog').getByRole('combobox').fill('scout2 tracking find')
  await app.page.keyboard.press('Enter')
  await expect(desk.check().getByLabel('Creatures tracked')).toHaveValue('9')
})

test('every screen of a party under way passes axe in both themes', async ({ app }) => {
  test.slow()
  const desk = deskOf(app)
  await app.resize(1024, 700)
  await desk.startSample('MIDNIGHT')
  await desk.tab('Roster')
  await desk.button('Roll Spot for everyone').click()
  await desk.tab('Journey')
  await desk.roll('Counter-track', 10)
  const unfold = {
    async Encounters() {
      await desk.button('Copy Patrols').click()
      await expectSound(app)
      await desk.button('Save the table').click()
      await desk.button('Roll on Patrols').click()
      await desk.button('Roll initiative').click()
    },
    async Journey() {
      await desk.button('Roll the day').click()
      await app.page.getByText(/^From \d+ journeys/).click({ timeout: 60_000 })
      await app.page.getByText('Day by day, in figures').click()
    },
    Trails: () => desk.button('Edit').first().click(),
  }
  for (const tab of TABS) {
    await desk.tab(tab)
    await unfold[tab]?.()
    await expectSound(app)
  }
  await desk.button('Player view').click()
  await expectSound(app)
})

test('a note that is too long is not added in part, and stays to be shortened', async ({ app }) => {
  const desk = deskOf(app)
  await desk.startSample('AD&D 2e')
  await desk.tab('Journal')
  const note = desk.field('Write a note')
  await note.fill('First words')
  await note.fill(`First words ${'and more '.repeat(23_000)}`)
  await desk.button('Add the note').click()
  await expect(note).toBeFocused()
  await app.page.keyboard.press('Control+Enter')
  await expect(app.page.getByText('0 entries')).toBeVisible()
  await note.fill('Few words')
  await desk.button('Add the note').click()
  await expect(app.page.getByText('1 entry')).toBeVisible()
})

test('the header keeps to one line, and the keyboard keeps its place', async ({ app }) => {
  const { page } = app
  const { button, field, startSample, tab } = deskOf(app)
  const press = async (name) => {
    await button(name).focus()
    await page.keyboard.press('Enter')
  }
  await startSample('MIDNIGHT')
  await tab('Encounters')
  for (const width of [1024, 1440]) {
    await app.resize(width, 700)
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(width)
    const title = await page.getByRole('heading', { level: 1 }).boundingBox()
    expect((await button('Export').boundingBox()).y).toBeLessThan(title.y + title.height)
  }

  await field('Foes').fill('2 bandits')
  await page.keyboard.press('Enter')
  await expect(button('Roll initiative')).toBeFocused()
  await press('End the encounter')
  await expect(field('Foes')).toBeFocused()

  await tab('Journey')
  await press('Roll Encounters by day')
  await expect(field('Encounters by day: dice').first()).toBeFocused()

  await press('Change the route')
  await press('Add a leg')
  await expect(page.getByRole('group', { name: 'Leg 3' }).getByLabel('Name')).toBeFocused()
  await press('Move leg 3 earlier')
  await expect(button('Move leg 2 earlier')).toBeFocused()
  const [name, remove] = await Promise.all(
    [page.getByRole('group', { name: 'Leg 1' }).getByLabel('Name'), button('Remove leg 1')].map((each) =>
      each.boundingBox(),
    ),
  )
  expect(remove.y).toBeLessThan(name.y + name.height)
})

test('the packs offer no electrum in MIDNIGHT, and no share to a fallen mule', async ({ app }) => {
  const { page } = app
  const { button, field, startSample, tab } = deskOf(app)
  await startSample('MIDNIGHT')
  await tab('Packs and purse')
  await expect(field('Gold')).toHaveCount(2)
  await expect(field('Electrum')).toHaveCount(0)
  await expect(button('Mule')).toBeVisible()

  await tab('Roster')
  await field('Mule’s hit points').fill('0')
  await page.keyboard.press('Enter')
  await tab('Packs and purse')
  await expect(button('Borgar')).toBeVisible()
  await expect(button('Mule')).toBeHidden()
})
