import { once } from 'node:events'
import { createServer } from 'node:http'
import { resolve } from 'node:path'
import { expect, test } from './support'

test('the window is sandboxed, offline and confined to its own page', async ({ app, errors }) => {
  const { page, electron } = app
  let connections = 0
  const server = createServer((_, response) => response.end('reached')).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const outside = `http://127.0.0.1:${server.address().port}/`

  await test.step('no Node, and a bridge of two functions', async () => {
    const globals = await page.evaluate(() => [typeof require, typeof process, Object.keys(window.trailmark)])
    expect(globals).toEqual(['undefined', 'undefined', ['ask', 'listen']])
    const settings = await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(settings).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  })

  await test.step('no inline script', async () => {
    await page.evaluate(() =>
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
    )
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
  })

  await test.step('no request, from the page or its session, and no dictionary', async () => {
    await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), outside)).rejects.toThrow()
    await expect(electron.evaluate(({ net }, url) => net.fetch(url), outside)).rejects.toThrow(
      'BLOCKED_BY_CLIENT',
    )
    expect(
      await electron.evaluate(({ session }) => session.defaultSession.getSpellCheckerLanguages()),
    ).toEqual([])
  })

  await test.step('no permission', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  })

  await test.step('no malformed message', async () => {
    const ask = (...args) => page.evaluate((args) => window.trailmark.ask(...args), args)
    expect(await ask('rollDice', [1, 1])).toEqual({ ok: true, value: [1, 1] })
    expect(await ask('rollDice', ['six'])).toMatchObject({ ok: false })
    expect(await ask('readBackup', '../window.json')).toMatchObject({ ok: false })
  })

  await test.step('no message from another window', async () => {
    const reply = await electron.evaluate(async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL('data:text/html,')
      return other.webContents
        .executeJavaScript(`trailmark.ask('listBackups')`)
        .finally(() => other.destroy())
    }, resolve('out/preload/preload.cjs'))
    expect(reply).toEqual({ ok: false, message: 'Only Trailmark’s own window may ask that.' })
  })

  await test.step('no new window, and no navigation', async () => {
    expect(await page.evaluate((url) => window.open(url), outside)).toBeNull()
    const prevented = await electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      return new Promise((done) =>
        webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
      )
    }, outside)
    expect(prevented).toBe(true)
  })

  expect(connections).toBe(0)
  expect(errors.splice(0).join()).toContain('Content Security Policy')
})
