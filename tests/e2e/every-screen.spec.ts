import { button, showTab } from './support/steps'
import { expect, expectAccessible, test } from './support'

/** Calls `inspect` on every screen, tab and dialog, with the samples loaded. */
async function tour(page, inspect) {
  /** In a narrow window the sidebar is a drawer. */
  async function fromSidebar(name, { filter = false } = {}) {
    await page.getByRole('main').waitFor()
    if (await button(page, 'Menu').isVisible()) await button(page, 'Menu').click()
    if (filter) await page.getByLabel('Filter characters').fill(name)
    await page.getByRole('navigation').getByRole('button', { name }).first().click()
  }
  async function everyTab(heading) {
    await page.getByRole('heading', { level: 1, name: heading }).waitFor()
    for (const tab of await page.getByRole('tab').allInnerTexts()) {
      await showTab(page, tab)
      await inspect(`${heading}, ${tab}`)
    }
  }
  async function dialog(name) {
    await page.getByRole('dialog').waitFor()
    await inspect(name)
    await button(page, 'Close').click()
  }

  await button(page, /^Sample MIDNIGHT party/).waitFor()
  await inspect('Home')
  await button(page, /^Sample MIDNIGHT party/).click()
  await everyTab('North of')
  await fromSidebar('channeler', { filter: true })
  await button(page, 'Level up').waitFor()
  await everyTab(await page.getByRole('heading', { level: 1 }).innerText())

  await fromSidebar('Trailmark')
  await button(page, /^Sample 2e party/).click()
  await everyTab('Ashwood')
  await button(page, 'Player view').click()
  await inspect('Player view')
  await page.locator('[data-covers-window]').getByRole('button').first().click()
  await fromSidebar('Osric', { filter: true })
  await everyTab('Osric')
  await fromSidebar('Pip', { filter: true })
  await page.getByRole('heading', { level: 1, name: 'Pip' }).waitFor()
  await showTab(page, 'Skills')
  await inspect('Thief skills')
  await showTab(page, 'Proficiencies')
  await button(page, 'Roll Set Snares').click()
  await button(page, 'Roll it all').click()
  await button(page, 'Correct').waitFor()
  await inspect('Check')
  await button(page, 'Close the check').click()
  for (const name of ['Level up', 'Export']) {
    await button(page, name).click()
    await dialog(name)
  }

  for (const name of ['Rules', 'House rules', 'Backups', 'Bin']) {
    await fromSidebar(new RegExp(`^${name}$`))
    await page.getByRole('heading', { level: 1, name: new RegExp(`^${name}`) }).waitFor()
    await inspect(name)
  }
  for (const name of ['Search or roll', 'Import', 'Settings', 'New party', 'New character']) {
    await fromSidebar(name)
    await dialog(name)
  }
  await fromSidebar('New character')
  await button(page, 'Step by step').click()
  await everyTab('Unnamed')
}

/** Set SCREENSHOTS to a folder to keep a picture of each stop. */
async function keepPicture(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` })
}

/** A wide table may scroll inside its card. Nothing else may run off sideways. */
const expectFits = (page, size) => async (where) => {
  await keepPicture(page, `${size} ${where}`)
  const overflowing = await page
    .locator('html, main, aside, dialog .body')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.tagName),
    )
  expect.soft(overflowing, where).toEqual([])
}

test.describe.configure({ timeout: 600_000 })

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ app: { page } }) => {
    await page.emulateMedia({ colorScheme })
    await tour(page, async (where) => {
      await keepPicture(page, `${colorScheme} ${where}`)
      await test.step(where, () => expectAccessible(page))
    })
  })
}

test('every screen fits 1024 × 700', async ({ app }) => {
  await app.resize(1024, 700)
  await tour(app.page, expectFits(app.page, 'small'))
})

test('every screen fits 1024 × 700 at 200% zoom', async ({ app: { page } }) => {
  // What the page is left with at that zoom.
  await page.setViewportSize({ width: 512, height: 350 })
  await tour(page, expectFits(page, 'zoomed'))
})

test('the browser edition fits a tablet', async ({ openTab }) => {
  const page = await openTab()
  await page.setViewportSize({ width: 820, height: 1180 })
  await tour(page, expectFits(page, 'tablet'))
})
