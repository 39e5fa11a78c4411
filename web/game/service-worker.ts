// Keeps a whole release of the site for use offline. It imports nothing: see offline-plugin.ts.
declare const release: { version: string; files: string[] };

// The types of a worker and of a page cannot share a project, so these are the parts in use.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
// Several copies of the site may share an origin.
const cachePrefix = `tercet ${scope} `;
const ownCache = cachePrefix + release.version;
/** An entry that marks the cache of a release that another has replaced. */
const replacedMark = `${scope}replaced`;
const patienceMs = 3000;

async function storeRelease(): Promise<void> {
  const cache = await caches.open(ownCache);
  try {
    await cache.addAll(
      release.files.map((file) => new Request(scope + file, { cache: "no-cache" })),
    );
  } catch (error) {
    // An empty cache would pass for a stored release.
    if ((await cache.keys()).length === 0) await caches.delete(ownCache);
    throw error;
  }
}

/** Any site of the origin can delete this one's cache, and the worker is not installed again. */
async function storeAgainIfLost(): Promise<void> {
  if (!(await caches.has(ownCache))) await storeRelease().catch(() => undefined);
}

async function siteCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/**
 * The release that this one replaces stays, since a page that is still open may ask for its files.
 * It is told by a mark: after a rollback, the order of the caches is not that of the releases.
 */
async function activate(): Promise<void> {
  for (const name of await siteCaches()) {
    const cache = await caches.open(name);
    if (name === ownCache) await cache.delete(replacedMark);
    else if (await cache.match(replacedMark)) await caches.delete(name);
    else await cache.put(replacedMark, new Response());
  }
  await worker.clients.claim();
}

/** The server's if it answers in time, so that a new release shows on the first visit. */
async function freshFile(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(scope + file, { cacheName: ownCache, ignoreVary: true });
  if (!kept) return fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => undefined),
    late,
  ]);
  // A copy, because a browser refuses a page that reached the cache by a redirect.
  return answer && answer.status < 400 ? answer : new Response(kept.body, kept);
}

/** Its name holds a hash of its content, so any release's copy is good. */
async function hashedFile(request: Request): Promise<Response> {
  for (const cacheName of await siteCaches()) {
    const kept = await caches.match(request, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (file.startsWith("assets/")) event.respondWith(hashedFile(request));
  else if (release.files.includes(file)) event.respondWith(freshFile(request, file));
  if (file === "index.html") event.waitUntil(storeAgainIfLost());
});
