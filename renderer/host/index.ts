import type { Bridge } from '@shared/host/bridge'
import { browserHost } from './browser'
import { desktopHost } from './desktop'
import type { Host } from './host'

const { trailmark: bridge } = globalThis as { trailmark?: Bridge }

export const host: Host = bridge ? desktopHost(bridge) : browserHost()
