// The entry of embed.html. It reads no storage and writes none, so any number of embeds can share a page.
import { render } from 'preact';
import { loadRules } from '../app/boards.js';
import { startPlayback } from '../app/playback.js';
import { startSearching } from '../app/searching.js';
import { act } from '../app/store.js';
import { boardAction, listenForKeys } from '../input/keys.js';
import { loadPuzzle } from '../puzzles/registry.js';
import { startSession, documentOf } from '../session/actions/opening.js';
import { messageOf } from '../session/words.js';
import { documentOfLink } from '../storage/link.js';
import { Embed } from './Embed.js';
import { yieldUntilFocused } from './focus.js';

async function start(root: HTMLElement): Promise<void> {
  if (!location.hash)
    throw new Error('The address has no puzzle. Take one from Share, with Copy embed code.');
  const doc = documentOf({ ...(await documentOfLink(location.hash.slice(1))), mode: 'play' }, 1);
  act(() => startSession(doc));
  await loadPuzzle(doc.drawing.plan.kind);
  void loadRules();
  startSearching();
  startPlayback();
  yieldUntilFocused();
  listenForKeys(boardAction);
  render(<Embed linked={doc} />, root);
}

/** The note has become an alert if check-browser.js found that the page cannot run here. */
const note = document.getElementById('not-started');

addEventListener('hashchange', () => location.reload());
if (note && note.getAttribute('role') !== 'alert') {
  start(document.getElementById('app') ?? document.body).then(
    () => note.remove(),
    (error: unknown) => {
      note.textContent = `The link could not be opened. ${messageOf(error)}`;
      note.setAttribute('role', 'alert');
    },
  );
}
