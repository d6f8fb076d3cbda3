// The part of the built gate that holds the HTTP client. It loads only when a call goes out.
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { type HttpResponse, isLoopback, type Transport } from "../../providers/wire/http.ts";

const MAX_RESPONSE_BYTES = 16 * 2 ** 20;

export interface Connections {
  readonly fetch: Transport;
  close(): Promise<void>;
}

/** Kept-alive connections, through the environment's proxy for everything but this machine. */
export function openConnections(): Connections {
  // Spelt out, so that no variable can switch the check off.
  const tls = { rejectUnauthorized: true };
  let direct: Dispatcher | undefined;
  let proxied: Dispatcher | undefined;
  const dispatcherFor = (url: URL) => {
    if (isLoopback(url)) direct ??= new Agent({ connect: tls });
    else proxied ??= new EnvHttpProxyAgent({ connect: tls, requestTls: tls });
    return (isLoopback(url) ? direct : proxied) as Dispatcher;
  };
  return {
    fetch(address, { timeoutMs, ...init }) {
      const url = new URL(address);
      const controller = new AbortController();
      return new Promise((resolve, reject) => {
        // undici heeds the signal only once it has a connection, so the deadline cannot wait for it.
        const timer = setTimeout(() => {
          reject(new Error("timed out"));
          controller.abort();
        }, timeoutMs);
        const target = { origin: url.origin, path: url.pathname + url.search, signal: controller.signal };
        Promise.resolve()
          .then(() => dispatcherFor(url).request({ ...target, ...init }))
          .then(wholeResponse)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      });
    },
    async close() {
      await Promise.all([direct?.destroy(), proxied?.destroy()]);
    },
  };
}

async function wholeResponse({ statusCode, headers, body }: Dispatcher.ResponseData): Promise<HttpResponse> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_RESPONSE_BYTES) throw new Error("the response is larger than 16 MB");
    chunks.push(chunk);
  }
  const flat = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
  return { status: statusCode, headers: flat, text: new TextDecoder().decode(Buffer.concat(chunks)) };
}
