import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { startAssessing } from './app/assessing.js';
import { loadRules, rules } from './app/boards.js';
import { guardAgainstCrashes } from './app/crash-guard.js';
import { showFailure } from './app/failure.js';
import { resumeFollowing } from './app/following.js';
import { startPersistence } from './app/persistence.js';
import { loadTextInput } from './app/load-text-input.js';
import { startPlayback } from './app/playback.js';
import { startSearching } from './app/searching.js';
import { drawing, EXAMPLE, plan, search } from './app/store.js';
import { release } from './board/board-input.js';
import { guardDoubleClicks } from './input/double-click.js';
import { listenForKeys, pageAction } from './input/keys.js';
import { listenForPlans } from './input/paste-and-drop.js';
import { registerServiceWorker } from './offline/register.js';
import { App } from './panels/App.js';
import { loadPuzzle } from './puzzles/registry.js';
import { afterNextPaint } from './ui/after-paint.js';

/** The note has become an alert if check-browser.js found that the page cannot run here. */
const note = document.getElementById('not-started');

/** Defers work that must not compete with the first answer for the network or the processor. */
function afterFirstAnswer(run: () => void): void {
  const stop = effect(() => {
    if (!rules.value || search.value.phase === 'searching') return undefined;
    return afterNextPaint(() => {
      stop();
      run();
    });
  });
}

async function start(root: HTMLElement): Promise<void> {
  // The query must not come back with a reload, or get into links.
  const hasShared = location.search === '?shared';
  if (hasShared) history.replaceState(null, '', location.pathname);
  await startPersistence();
  // A stored or linked plan has already fetched the text reader, so this wait is short.
  if (drawing.peek() !== EXAMPLE.drawing) await loadTextInput();
  const kind = computed(() => plan.value.kind);
  effect(() => {
    // Cancel any stroke, since it belongs to the previous kind of puzzle.
    release(false);
    loadPuzzle(kind.value).catch((error: unknown) => showFailure('This puzzle could not be loaded.', error));
  });
  resumeFollowing();
  await guardAgainstCrashes();
  startSearching();
  startAssessing();
  startPlayback();
  guardDoubleClicks();
  listenForKeys(pageAction);
  listenForPlans();
  note?.remove();
  render(<App />, root);
  afterNextPaint(() => void loadRules());
  afterFirstAnswer(() => {
    void registerServiceWorker();
    // The browser's Print cannot wait for code to load. If it fails to load, the screen is printed as it is.
    import('./print/printing.js').catch(() => undefined);
  });
  if (hasShared) await (await import('./input/open-shared.js')).openShared();
}

if (note?.getAttribute('role') !== 'alert') void start(document.getElementById('app') ?? document.body);
