// The files of a drop, with those in its folders. Browsers have two ways into a folder: Chromium's older one fails on
// a page that is opened from the disk, and the others lack the newer one.

/** @typedef {{name: string, file: File}} Picked Its name has the folders that were dropped. */
/** @typedef {FileSystemEntry | FileSystemHandle} Item */

/** Hidden files, and those that Office and Windows leave. */
const clutter = /^(\.|~\$|(desktop\.ini|Thumbs\.db)$)/;

/**
 * @param {Item} item
 * @returns {Promise<File | Item[]>}
 */
async function contentOf(item) {
  /** @type {Item[]} */
  const items = [];
  if ("kind" in item) {
    if (item instanceof FileSystemFileHandle) return item.getFile();
    for await (const one of /** @type {FileSystemDirectoryHandle} */ (item).values()) items.push(one);
    return items;
  }
  if (item.isFile) return new Promise((...settle) => /** @type {FileSystemFileEntry} */ (item).file(...settle));
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readMore = () => new Promise((...settle) => reader.readEntries(...settle));
  for (let batch; (batch = await readMore()).length > 0;) items.push(...batch);
  return items;
}

/** @param {DataTransferItem & {getAsFileSystemHandle?: () => Promise<FileSystemHandle>}} item */
function fileOrFolder(item) {
  const entry = item.webkitGetAsEntry();
  return entry?.isDirectory ? (item.getAsFileSystemHandle?.() ?? entry) : item.getAsFile();
}

/**
 * @param {DataTransfer} transfer
 * @param {number} most It looks no further once it has that many.
 */
export async function droppedFiles(transfer, most) {
  /** @type {Picked[]} */
  const found = [];
  /**
   * @param {File | Item} item
   * @param {string} folder
   */
  async function gather(item, folder) {
    const content = item instanceof File ? item : await contentOf(item);
    if (content instanceof File) found.push({ name: folder + item.name, file: content });
    else
      for (const one of content)
        if (found.length < most && !clutter.test(one.name)) await gather(one, `${folder}${item.name}/`);
  }
  // The items are gone once the event is over, so they are all taken before anything is awaited.
  for (const item of await Promise.all([...transfer.items].map(fileOrFolder))) if (item) await gather(item, "");
  return found;
}
