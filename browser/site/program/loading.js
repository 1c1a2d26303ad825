// Downloads and compiles the program, behind the page's notice.
const progress = document.getElementById('progress');

/** Covers the page with a sentence. */
export function say(sentence) {
  document.getElementById('sentence').textContent = sentence;
  document.getElementById('notice').hidden = false;
  progress.hidden = true;
}

/** Runs one of the plain scripts that lie beside this file. */
export function loadScript(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${name} could not be downloaded`));
    const src = new URL(name, import.meta.url);
    document.body.append(Object.assign(document.createElement('script'), {src, onload: resolve, onerror}));
  });
}

/** The file is packed with gzip, since many servers would not pack it, and its name keeps others from unpacking it. */
export async function compileProgram() {
  const response = await fetch(new URL('posteriorlab.bin', import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  progress.hidden = false;
  const counter = new TransformStream({
    transform(bytes, next) {
      progress.value += bytes.length;
      next.enqueue(bytes);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compileStreaming(new Response(unpacked, {headers: {'Content-Type': 'application/wasm'}}));
}
