import { checksOpenTo } from '../../shared/checks/choices'
import { PROCEDURES } from '../../shared/checks/procedures'

import { jackOfAllTrades } from '../support/requests'
import { expect, test } from './support'
import { openCharacter } from './support/characters'

for (const system of ['adnd2e', 'd20']) {
  test(`every ${system} procedure opens from the palette and goes to a result`, async ({ app }) => {
    test.slow()
    const { page } = app
    const who = jackOfAllTrades(system)
    await openCharacter(app, who)
    const offered = checksOpenTo(who, {})
    const panel = page.getByRole('complementary', { name: 'Check' })

    for (const { id, rule } of PROCEDURES.filter((each) => each.system === system)) {
      await test.step(id, async () => {
        const { title } = offered.find(({ procedure }) => procedure === id)
        await page.keyboard.press('Control+k')
        await page.getByRole('dialog').getByRole('combobox').fill(title)
        await page.getByRole('option').getByText(title, { exact: true }).first().click()
        await expect(panel.getByText(rule)).toBeVisible()

        const wholeChain = panel.getByRole('button', { name: 'Roll it all' })
        await ((await wholeChain.count()) ? wholeChain : panel.locator('[data-roll]')).click()
        await expect(panel.getByRole('status', { name: 'Result' })).toContainText(/^(Success|Failure)\. \S/)
        await expect(panel.getByRole('button', { name: 'Correct' })).toBeVisible()
      })
    }
  })
}
