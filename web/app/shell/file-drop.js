// Files that are chosen in the picker, and files or folders that are dropped anywhere on the page.
import { find } from '../../ui/index.js';

/** @param {(files: File[], folders: FileSystemDirectoryEntry[]) => unknown} take */
export function listenForFiles(take) {
  /** @type {HTMLInputElement} */
  const picker = find('input[type=file]');
  picker.addEventListener('change', () => {
    take([...(picker.files ?? [])], []);
    // So that the same file can be chosen again.
    picker.value = '';
  });

  /** @param {DataTransfer} transfer */
  function dropped({ items }) {
    const all = [...items].map((item) => ({
      file: item.getAsFile(),
      entry: item.webkitGetAsEntry(),
    }));
    take(
      all.flatMap(({ file, entry }) => (file && !entry?.isDirectory ? [file] : [])),
      all.flatMap(({ entry }) =>
        entry?.isDirectory ? [/** @type {FileSystemDirectoryEntry} */ (entry)] : [],
      ),
    );
  }
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dragging', type === 'dragover');
      if (type === 'drop') dropped(event.dataTransfer);
    });
  }
}
