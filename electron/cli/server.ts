import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { BROWSER_HOST } from '../frozen-names'
import { siteFile } from '../site'

/** Serves the browser edition on the loopback address. */
export async function serve(root: string, port: number): Promise<Server> {
  const server = createServer(async (request, response) => {
    const host = `${BROWSER_HOST}:${request.socket.localPort}`
    // Storage follows the address, so "localhost" would show an empty app.
    if (request.headers.host !== host)
      return void response.writeHead(307, { Location: `http://${host}/` }).end()
    if (request.method !== 'GET' && request.method !== 'HEAD') return void response.writeHead(405).end()
    const { status, headers, body } = await siteFile(root, request.url?.split('?')[0] ?? '/')
    response.writeHead(status, headers).end(body)
  })
  await once(server.listen(port, BROWSER_HOST), 'listening')
  return server
}
