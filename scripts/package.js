// Builds this system's app, unpacked, under release/. With --installers, its installers too.
// With --for-tests the debugging fuse stays on, since Playwright cannot drive an app without it.
import { parseArgs } from 'node:util'
import { build } from 'electron-builder'
import { standInRuntime } from './stand-in.js'

const { values } = parseArgs({
  options: {
    installers: { type: 'boolean' },
    'for-tests': { type: 'boolean' },
    homepage: { type: 'string' },
  },
})

const electronDist = standInRuntime()
if (electronDist && values.installers)
  throw new Error('Installers need Electron’s own download, not a stand-in.')

if (values.installers && process.platform === 'linux' && !values.homepage)
  throw new Error('A deb must name where it comes from. Add --homepage URL.')

await build({
  dir: !values.installers,
  publish: 'never',
  config: {
    extends: './electron-builder.yml',
    ...(values.homepage && { extraMetadata: { homepage: values.homepage } }),
    ...(electronDist && { electronDist }),
    ...(values['for-tests'] && { electronFuses: { enableNodeCliInspectArguments: true } }),
  },
})
