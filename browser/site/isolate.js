// A service worker that adds the headers which let the page's threads share memory. It keeps nothing.
self.addEventListener('install', () => self.skipWaiting());

async function isolated(request) {
  const response = await fetch(request);
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, {status: response.status, statusText: response.statusText, headers});
}

self.addEventListener('fetch', (event) => {
  const folder = new URL('.', location).href;
  const path = event.request.url.split(/[?#]/)[0];
  // Other pages in the same folder may show things from other sites, which these headers would forbid.
  if (path === folder || path === folder + 'index.html' || path.startsWith(folder + 'program-')) {
    event.respondWith(isolated(event.request));
  }
});
