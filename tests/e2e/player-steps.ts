// What a user does on most screens.
import { expect, type Page } from '@playwright/test'
import type { DesktopApp } from './support'

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

export const showTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click()

export const expectSaved = (page: Page) => expect(page.getByTestId('save-status')).toHaveText('Saved')

export const openListed = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Characters' }).getByRole('button', { name }).click()

export async function openSample(page: Page) {
  await button(page, /^Sample character/).click()
  await expect(page.getByRole('heading', { name: 'Brenna Ashgrove', level: 1 })).toBeVisible()
}

export async function typeDie(page: Page, face: number) {
  await page.getByLabel('or type yours').fill(String(face))
  await page.keyboard.press('Enter')
}

export async function exportAs(app: DesktopApp, kind: string, file: string) {
  await button(app.page, 'Export').click()
  await app.page.getByRole('radio', { name: kind, exact: true }).check()
  const path = await app.save(file, () => button(app.page, 'Save').click())
  await expect(app.page.getByRole('dialog')).toBeHidden()
  return path
}
