// Starts the program in the page, and tells it what happens there.
import {Files} from './files.js';
import {compileProgram, loadScript, say} from './loading.js';
import {coreCount, servicesFor} from './services.js';
import {Storage} from './storage.js';

class Tab {
  hasStopped = false;

  async start() {
    const [compiled] = await Promise.all([compileProgram(), loadScript('posteriorlab.js')]);
    this.program = await new Promise((resolve, reject) => window.posteriorlab_entry({
      noInitialRun: true,
      workers: coreCount + 12,
      services: servicesFor(this),
      qtContainerElements: [document.getElementById('screen')],
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
        return {};
      },
      onAbort: () => this.stop(),
    }).then(resolve, reject));
    this.keepWorkersInReserve();
    this.files = new Files(this.program.FS);
    this.storage = new Storage(this.program.FS, (problem) => this.tell('problem', problem));
    await this.storage.restore();
    this.program.callMain([]);
    this.styleFrames();
    await this.followAddress();
    this.tell('started');
    this.listen();
    document.getElementById('notice').hidden = true;
  }

  /** The page's own styles do not reach Qt's windows. */
  styleFrames() {
    const link = Object.assign(document.createElement('link'), {rel: 'stylesheet', href: new URL('frames.css', import.meta.url)});
    document.getElementById('qt-shadow-container').shadowRoot.append(link);
  }

  /** A worker loads only while the window's thread is idle, and that thread may wait for the one that it starts. */
  keepWorkersInReserve() {
    const threads = this.program.PThread;
    const takeWorker = threads.getNewWorker;
    threads.getNewWorker = () => {
      const worker = takeWorker();
      if (threads.unusedWorkers.length < 8) {
        threads.allocateUnusedWorker();
        threads.unusedWorkers.unshift(threads.unusedWorkers.pop());
        threads.loadWasmModuleToWorker(threads.unusedWorkers[0]);
      }
      return worker;
    };
  }

  tell(...news) {
    if (this.hasStopped) return;
    const text = this.program.stringToNewUTF8(JSON.stringify(news));
    this.program._plabTellProgram(text);
    this.program._free(text);
  }

  /** Returns what `surveyOf` sees. */
  survey(withControls = true) {
    this.tell('survey', withControls);
    return this.lastSurvey;
  }

  stop() {
    this.hasStopped = true;
    const promise = this.storage?.isUnsafe ? '' : ' Your unsaved work will be offered back.';
    say(`Posterior Lab has stopped, perhaps for want of memory. Reload the page.${promise}`);
  }

  async followAddress() {
    const fragment = location.hash.slice(1);
    const file = new URLSearchParams(fragment.replaceAll('+', '%2B')).get('file');
    const fetched = file ? await this.files.fetch(file).then((path) => [path, ''], (error) => ['', error.message]) : [];
    this.tell('address', fragment, ...fetched);
  }

  takeFiles(files, news) {
    if (files.length === 0) return;
    this.files.take(files).then(
      (path) => this.tell(news, path), (error) => this.tell('problem', `That could not be read: ${error.message}.`));
  }

  keepWork() {
    this.tell('leaving');
    this.storage.keepPreferences();
  }

  listen() {
    addEventListener('hashchange', () => this.followAddress());
    addEventListener('keydown', (event) => event.target === document.body && !this.hasStopped && this.takeStrayKey(event));
    // Emscripten throws a thread's error event again, on the page.
    addEventListener('error', ({error}) => (error instanceof WebAssembly.RuntimeError || error instanceof ErrorEvent) && this.stop());
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || this.tell('leftFullScreen'));
    document.addEventListener('visibilitychange', () => document.hidden && this.keepWork());
    addEventListener('pageshow', (event) => {
      if (!event.persisted) return;
      this.storage.beginVisit();
      this.keepWork();
    });
    addEventListener('beforeunload', (event) => {
      this.keepWork();
      if (this.hasWorkAtRisk || this.storage.isUnsafe || this.storage.longWrites > 0) event.preventDefault();
    });
    // Qt's own handling of a drop fails for one that comes from outside, so none reaches it.
    for (const kind of ['dragenter', 'dragover', 'dragleave', 'drop']) {
      addEventListener(kind, (event) => {
        event.preventDefault();
        event.stopPropagation();
        event.dataTransfer.dropEffect = 'copy';
        if (kind === 'drop') this.takeDrop(event.dataTransfer);
      }, true);
    }
  }

  /** Qt hears keys through a hidden field, which is left without the focus by a dialog that closes as soon as it opens. */
  takeStrayKey(event) {
    const field = document.querySelector('body > input[type=text]');
    field.focus();
    if (!field.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
  }

  takeDrop(data) {
    if (data.files.length > 0) {
      this.takeFiles([...data.files], 'dropped');
    } else if (data.getData('text/plain').trim().includes('\n')) {
      this.tell('dropped', '', data.getData('text/plain'));
    }
  }
}

say('Loading…');
const tab = new Tab();
tab.start().then(() => (window.posteriorLab = tab), (error) => {
  console.error(error);
  say(`Posterior Lab could not start: ${error.message ?? error}. Close other tabs, check the connection, and reload the page.`);
});
