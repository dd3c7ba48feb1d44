// Files that are chosen in the picker, or dropped anywhere on the page.
import { find } from '../../ui/index.js';

/** @param {(files: File[]) => unknown} take */
export function listenForFiles(take) {
  /** @type {HTMLInputElement} */
  const picker = find('input[type=file]');
  picker.addEventListener('change', () => {
    take([...(picker.files ?? [])]);
    // So that the same file can be chosen again.
    picker.value = '';
  });
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dragging', type === 'dragover');
      if (type === 'drop') take([...event.dataTransfer.files]);
    });
  }
}
