// The worksheet. An address with `run` adds that as a cell.
import { remember } from '../shell/address.js';
import { button, fill, html } from '../shell/dom.js';
import { fault } from '../shell/show.js';
import { isBlank, newCell } from './cells.js';
import { Rows } from './rows.js';
import { cellsOf, scriptOf } from './script.js';
import { Sheet } from './sheet.js';

/** @param {string} script */
function download(script) {
  const href = URL.createObjectURL(new Blob([script], { type: 'application/octet-stream' }));
  html('a', { href, download: 'worksheet.onag' }).click();
  URL.revokeObjectURL(href);
}

/** @type {import('../views.js').Mount} */
export function mount(root) {
  const sheet = new Sheet(update);
  const rows = new Rows(sheet, update);
  const status = html('span', { class: 'muted status' });
  const trouble = html('div');
  const stop = button('Stop', () => rows.stop());
  const restore = button('Undo removal', () => rows.restore());
  const chooser = html('input', { type: 'file', hidden: true, onchange: openChosen });
  const save = () => download(scriptOf(sheet.cells));
  /** @type {Error | undefined} */
  let shownTrouble;

  function update() {
    rows.update();
    fill(status, sheet.trouble ? 'Not kept' : sheet.isSaved ? 'Kept' : 'Not kept yet');
    stop.disabled = !rows.isBusy;
    restore.hidden = !rows.canRestore;
    if (sheet.trouble?.message !== shownTrouble?.message) {
      fill(trouble, sheet.trouble && fault(sheet.trouble));
      shownTrouble = sheet.trouble;
    }
  }

  async function openChosen() {
    const [file] = chooser.files ?? [];
    try {
      rows.append(await cellsOf(file));
    } finally {
      chooser.value = '';
    }
  }

  root.className = 'page';
  fill(
    root,
    html(
      'div',
      { class: 'row bar' },
      html('h1', {}, 'Worksheet'),
      status,
      html(
        'div',
        { class: 'row' },
        restore,
        button('Run all', () => rows.run(sheet.cells)),
        stop,
        button('Open…', () => chooser.click(), { title: 'Add the statements of a script' }),
        button('Save', save, { title: 'Save as a script for onag' }),
        button('Clear', () => rows.remove(sheet.cells)),
      ),
      chooser,
    ),
    trouble,
    rows.element,
  );
  update();

  addEventListener('keydown', (event) => {
    if (root.hidden || event.defaultPrevented) {
      return;
    }
    if (event.key === 'Escape') {
      rows.stop();
    } else if (event.key === 's' && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      save();
    }
  });
  addEventListener('focus', () => sheet.refresh());
  addEventListener('beforeunload', (event) => {
    if (sheet.isAtRisk) {
      event.preventDefault();
    }
  });

  const opened = Promise.allSettled([sheet.open(), rows.learnNames()]);
  return async ({ run }, signal) => {
    await opened;
    signal.throwIfAborted();
    remember('worksheet');
    if (run !== undefined && run !== sheet.cells.findLast((cell) => !isBlank(cell))?.source) {
      rows.append([newCell(run)]);
    } else if (!root.contains(document.activeElement)) {
      rows.focus(sheet.cells.length - 1);
    }
  };
}
