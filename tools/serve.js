import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on loopback.
 * @param {string} folder
 * @param {object} [options]
 * @param {number} [options.port] 0 takes any free one
 * @param {import("node:http").RequestListener} [options.otherwise] answers where no file does
 */
export async function serve(folder, { port = 0, otherwise } = {}) {
  const server = createServer(sirv(folder, { dev: true, onNoMatch: otherwise }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, close };
}
