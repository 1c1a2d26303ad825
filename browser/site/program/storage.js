// Keeps unsaved work and preferences in the browser, from one visit to the next.
import {folderOf, userFolders} from './files.js';

const preferences = '/preferences/posteriorlab/posteriorlab.ini';
const lastSaved = 'last saved';
const longWriteBytes = 1e6;

function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error);
  });
}

/** A piece of work is some files under one name. The tab that writes it holds a lock of that name. */
export class Storage {
  database = null;
  /** For each piece of this tab's work, the times of the files that are stored. */
  own = new Map();
  lastWrite = Promise.resolve();
  /** Whether some unsaved work is not stored. */
  isUnsafe = false;
  /** A closing tab might cut these short. */
  longWrites = 0;

  constructor(system, onFailure) {
    this.system = system;
    this.onFailure = onFailure;
    this.beginVisit();
  }

  /** A page that is left may live on for the Back button. It gives up its locks, so another may take its work meanwhile. */
  beginVisit() {
    this.own.clear();
    this.endOfVisit = new Promise((resolve) => addEventListener('pagehide', resolve, {once: true}));
  }

  put(path, bytes) {
    this.system.mkdirTree(folderOf(path));
    this.system.writeFile(path, bytes);
  }

  isUsersFile(path) {
    return path.startsWith(`${userFolders}/`) && this.system.analyzePath(path).exists;
  }

  /** Brings back the preferences, and the files of all work whose tab has gone. */
  async restore() {
    try {
      this.put(preferences, localStorage.getItem(preferences) ?? '');
      const opening = indexedDB.open('posteriorlab');
      opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: ['work', 'path']});
      this.database = await outcomeOf(opening);
      // The browser closes it when the user clears the site's data.
      this.database.onclose = () => this.own.forEach((stored, work) => stored.size > 0 && this.fail(work));
      const held = (await navigator.locks.query()).held.map((lock) => lock.name);
      for (const {work, path, bytes, time} of await outcomeOf(this.database.transaction('files').objectStore('files').getAll())) {
        if (held.includes(work)) continue;
        this.put(path, bytes);
        this.system.utime(path, time, time);
        // Save must find the folder that the document came from.
        const origin = path === `${work}.origin` ? new TextDecoder().decode(bytes).split('\n')[0] : '';
        if (origin.startsWith(userFolders)) this.system.mkdirTree(folderOf(origin));
      }
    } catch {
      // The user hears of a refused storage when there is work to keep.
    }
  }

  keepPreferences() {
    try {
      localStorage.setItem(preferences, this.system.readFile(preferences, {encoding: 'utf8'}));
    } catch {
      // They are then those of a first visit.
    }
  }

  /** A download can be cancelled or blocked without the page's hearing of it. */
  keepLastSaved(paths) {
    this.keepPreferences();
    try {
      this.remove(lastSaved);
      const transaction = this.database.transaction('files', 'readwrite');
      for (const path of paths.filter((each) => this.isUsersFile(each))) {
        const time = this.system.stat(path).mtime.getTime();
        transaction.objectStore('files').put({work: lastSaved, path, time, bytes: this.system.readFile(path)});
      }
      transaction.commit();
    } catch {
      // The download is then the only copy.
    }
  }

  keep(work, paths) {
    if (paths.length > 0) {
      this.lastWrite = this.write(work, paths).then(() => (this.isUnsafe = false), (error) => this.fail(work, error));
    } else if (this.own.has(work)) {
      this.own.get(work).clear();
      this.isUnsafe = false;
      this.remove(work);
    } else {
      // Work that was restored goes only once this tab's copy of it is stored. By then this name may be that of the copy.
      this.lastWrite.then(() => this.isUnsafe || this.own.has(work) || this.remove(work));
    }
  }

  /** It is said every time, since the next edit clears the message. */
  fail(work, error) {
    this.own.get(work)?.clear();
    this.isUnsafe = true;
    const cause = error?.name === 'QuotaExceededError' ? 'is full' : 'is refused to this page';
    this.onFailure(`This browser's storage ${cause}, so unsaved work would be lost with the tab. Use File → Save.`);
  }

  async write(work, wanted) {
    if (!this.own.has(work)) {
      this.own.set(work, new Map());
      navigator.locks.request(work, () => this.endOfVisit).catch(() => {});
    }
    const stored = this.own.get(work);
    const transaction = this.database.transaction('files', 'readwrite');
    const store = transaction.objectStore('files');
    const paths = new Set(wanted.filter((path) => (path.startsWith(work) ? this.system.analyzePath(path).exists : this.isUsersFile(path))));
    for (const path of [...stored.keys()].filter((old) => !paths.has(old))) {
      store.delete([work, path]);
      stored.delete(path);
    }
    let bytes = 0;
    for (const path of paths) {
      const {mtime, size} = this.system.stat(path);
      const time = mtime.getTime();
      if (path.startsWith(work) || stored.get(path) !== time) {
        store.put({work, path, time, bytes: this.system.readFile(path)});
        stored.set(path, time);
        bytes += size;
      }
    }
    transaction.commit();
    const isLong = Number(bytes > longWriteBytes);
    this.longWrites += isLong;
    await outcomeOf(transaction).finally(() => (this.longWrites -= isLong));
  }

  remove(work) {
    try {
      const transaction = this.database.transaction('files', 'readwrite');
      transaction.objectStore('files').delete(IDBKeyRange.bound([work], [work, []]));
      transaction.commit();
    } catch {
      // A storage that is refused or has been cleared holds nothing.
    }
  }
}
