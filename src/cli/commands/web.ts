import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { causeOf, Misuse } from "../exit.ts";
import { paintAside, print, tell } from "../output/terminal.ts";

const HOST = "127.0.0.1";
/** A fixed port keeps the page's origin, and with it the draft that the browser has stored. */
const USUAL_PORT = 9309;
/** The build puts every part of the command beside cli.cjs, in dist/lib. */
const PAGE = new URL("../index.html", import.meta.url);

function serve(page: Buffer): Server {
  return createServer(({ method, url = "" }, response) => {
    if (!/^\/(?:index\.html)?(?:\?|$)/.test(url)) response.writeHead(404).end();
    else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else
      response
        .writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" })
        .end(page);
  });
}

export async function runWeb({ port }: { port?: number }): Promise<void> {
  const page = await readFile(PAGE).catch((error: unknown) => {
    throw new Misuse(
      `Cannot read the page, dist/index.html: ${causeOf(error)}. Build it with "npm run build".`,
    );
  });
  const server = serve(page);
  const listen = (on: number) => once(server.listen(on, HOST), "listening");
  try {
    await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
  } catch (error) {
    throw new Misuse(`Cannot serve on port ${port ?? 0}: ${causeOf(error)}. Choose another with --port.`);
  }
  await print([`http://${HOST}:${(server.address() as AddressInfo).port}/`]);
  tell([paintAside("dim", "Open that address in a browser. Press Ctrl+C to stop.")]);
}
