import { join } from 'node:path'
import { expect, test } from './support'
import { NODE_COMMAND, trailmark } from './support/command'
import { electronCommand } from './support/desktop-app'
import { characterNamed, writeJson } from './support/files'

test.skip(process.platform !== 'linux', 'Only Linux denies a sandbox.')

/** A user with no mapping is not root and may make no namespace, which is how Ubuntu 24.04 looks to Chromium. */
const DENIED = ['unshare', '--user']

test('where Linux denies the sandbox, the command names the cause and its remedy', async ({ folder }) => {
  const args = [
    'export',
    writeJson(folder, 'a.json', characterNamed('Osric')),
    '--pdf',
    join(folder, 'a.pdf'),
  ]
  const { code, stderr } = await trailmark(args, {}, [...DENIED, ...NODE_COMMAND])
  expect(code).toBe(1)
  expect(stderr).toMatch(/^trailmark: .*start its sandbox[^]*\n {2}sudo /)
  expect(stderr).not.toMatch(/SIGTRAP|no-sandbox/)
})

test('an AppImage whose launcher has turned the sandbox off does not run', async ({ folder }) => {
  const { executablePath, args } = electronCommand(folder)
  const launcher = [...DENIED, executablePath, ...args, '--no-sandbox']
  expect(await trailmark(['--version'], { APPIMAGE: 'trailmark.AppImage' }, launcher)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Install Trailmark’s .deb'),
  })
})
