import { effect } from '@preact/signals';
import { render } from 'preact';
import { release } from './board/board-input.js';
import { listenForKeys } from './input/keys.js';
import { listenForPlans } from './input/paste-and-drop.js';
import { loadPuzzle } from './puzzles/registry.js';
import { openLink } from './share/open-link.js';
import { startAdvice } from './app/advice.js';
import { restoreDrawing, startAutosave } from './app/autosave.js';
import { startCostChange } from './app/cost-change.js';
import { addPuzzle, kind } from './app/drawing.js';
import { startLine } from './app/line.js';
import { showFailure } from './ui/notices.js';
import { startPlayback } from './app/playback.js';
import { startSolving } from './app/solving.js';
import { App } from './panels/App.js';

function followLink(): Promise<void> {
  return openLink().catch((error: unknown) => showFailure('The link could not be opened.', error));
}

async function start(root: HTMLElement): Promise<void> {
  restoreDrawing();
  startLine();
  startPlayback();
  effect(() => {
    const wanted = kind.value;
    // One puzzle cannot draw another's stroke.
    release(false);
    loadPuzzle(wanted).then(
      (puzzle) => addPuzzle(wanted, puzzle),
      (error: unknown) => showFailure('This puzzle could not be loaded.', error),
    );
  });
  await followLink();
  addEventListener('hashchange', () => void followLink());
  startAutosave();
  startSolving();
  startCostChange();
  startAdvice();
  listenForKeys();
  listenForPlans();
  render(<App />, root);
}

void start(document.getElementById('app') ?? document.body);
