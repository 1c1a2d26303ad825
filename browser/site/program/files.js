// Carries files between the user or the site, and the file system that the program sees.
export const userFolders = '/files';
const largestFile = 500e6;
const isDocument = (path) => /\.(plab|png|svg)$/i.test(path);
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));

const encoded = (path) => path.split('/').map(encodeURIComponent).join('/');
const resolved = (path) => decodeURIComponent(new URL(encoded(path), location).pathname);

function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

async function bytesOf(blob, name) {
  if (blob.size > largestFile) throw new Error(`${name} is larger than the ${largestFile / 1e6} MB that a browser can take`);
  return new Uint8Array(await blob.arrayBuffer());
}

/** Returns the relative paths of the tables and other files that a document names. */
function filesNamedIn(bytes) {
  const names = new Set();
  try {
    JSON.parse(new TextDecoder().decode(bytes), (key, value) => {
      if (/^(test_)?file$/.test(key) && /^[^/:]/.test(value) && typeof value === 'string') names.add(value);
      return value;
    });
  } catch {
    // It is a picture or a table, or the program will say what is wrong with it.
  }
  return [...names].slice(0, 32);
}

export class Files {
  constructor(system) {
    this.system = system;
    this.enterNewFolder();
  }

  /** This is done for each visit, each link and each namesake, so that no file replaces one that some work needs. */
  enterNewFolder() {
    const folder = `${userFolders}/${crypto.randomUUID().slice(0, 8)}`;
    this.system.mkdirTree(folder);
    this.system.chdir(folder);
  }

  write(path, bytes) {
    this.system.mkdirTree(folderOf(path));
    this.system.writeFile(path, bytes, {canOwn: true});
  }

  holdsOther(name, bytes) {
    const old = this.system.analyzePath(name).exists ? this.system.readFile(name) : bytes;
    return old.length !== bytes.length || (old !== bytes && old.some((byte, place) => byte !== bytes[place]));
  }

  /** Copies the user's files in, and returns the path of the one to open. That is a document if there is one. */
  async take(files) {
    const contents = await Promise.all(files.map((file) => bytesOf(file, file.name)));
    if (files.some((file, place) => this.holdsOther(file.name, contents[place]))) this.enterNewFolder();
    const paths = files.map((file) => `${this.system.cwd()}/${file.name}`);
    paths.forEach((path, place) => this.system.analyzePath(path).exists || this.write(path, contents[place]));
    return paths.find(isDocument) ?? paths[0];
  }

  /** Copies a file of this site to a path from the working folder. */
  async fetchOne(address, name) {
    if (address.origin !== location.origin) throw new Error('A link can open only a file of its own site.');
    const path = resolved(`${this.system.cwd()}/${name}`);
    if (!path.startsWith(`${userFolders}/`)) throw new Error('The name of its file is damaged.');
    const response = await fetch(address, {mode: 'same-origin', cache: 'no-cache'}).catch(() => null);
    if (!response?.ok) {
      throw new Error(`${nameOf(path)} could not be fetched from this site${response ? `, which answered ${response.status}` : ''}.`);
    }
    const bytes = await bytesOf(await response.blob(), name);
    this.write(path, bytes);
    return {path, bytes};
  }

  /** Copies a file of this site in, with those that it names, and returns its path. */
  async fetch(name) {
    const address = new URL(name, location);
    this.enterNewFolder();
    const {path, bytes} = await this.fetchOne(address, nameOf(decodeURIComponent(address.pathname)));
    const addressOf = (named) => new URL(encoded(named), address);
    await Promise.allSettled(filesNamedIn(bytes).map((named) => this.fetchOne(addressOf(named), named)));
    return path;
  }

  /** Downloads a file, unless it is one of the program's own. */
  handOver(name) {
    const {path} = this.system.lookupPath(name);
    if (path.startsWith(`${userFolders}/`)) {
      download(nameOf(path), new Blob([this.system.readFile(path)], {type: 'application/octet-stream'}));
    }
  }
}
