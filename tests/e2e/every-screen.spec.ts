import { expect, expectAccessible, test } from './support'
import { expectKeyboardReach } from './support/keyboard'
import { TOUR } from './support/tour'

/** Set SCREENSHOTS to a folder to keep a picture of each stop. */
async function keepPicture(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` })
}

/** A wide table may scroll inside its card. Nothing else may run off sideways. */
const expectFits = (page, size) => async (where) => {
  await keepPicture(page, `${size} ${where}`)
  const overflowing = await page
    .locator('html, main, aside, dialog, dialog .body')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.tagName),
    )
  expect.soft(overflowing, where).toEqual([])
}

test.describe.configure({ timeout: 600_000 })

for (const { leg, tour } of TOUR) {
  test.describe(leg, () => {
    test('axe finds nothing in either theme', async ({ app: { page } }) => {
      await tour(page, async (where) => {
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme })
          await keepPicture(page, `${colorScheme} ${where}`)
          await test.step(`${where}, ${colorScheme}`, () => expectAccessible(page))
        }
      })
    })

    test('fits 1024 × 700, where the keyboard reaches everything', async ({ app }) => {
      await app.resize(1024, 700)
      await tour(app.page, async (where) => {
        await expectFits(app.page, 'small')(where)
        await expectKeyboardReach(app.page, where)
      })
    })

    test('fits 1024 × 700 at 200% zoom', async ({ app: { page } }) => {
      // What the page is left with at that zoom.
      await page.setViewportSize({ width: 512, height: 350 })
      await tour(page, expectFits(page, 'zoomed'))
    })

    test('fits a tablet, in the browser edition', async ({ openTab }) => {
      const page = await openTab()
      await page.setViewportSize({ width: 820, height: 1180 })
      await tour(page, expectFits(page, 'tablet'))
    })
  })
}
