import { dialog } from '../app/dialogs.js';
import { drawing, puzzle, session } from '../app/store.js';
import { showsItsText } from '../session/drawing.js';
import { Button } from '../ui/Button.js';
import { Downloads } from './Downloads.js';
import { LinkMaker } from './LinkMaker.js';
import './share.css';

/** The body of the Share dialog. */
export default function ShareMenu() {
  const shown = puzzle.value;
  const current = showsItsText(drawing.value) ? shown : undefined;
  return (
    <>
      <section class="stack share-section">
        <h3>Link</h3>
        {current ? (
          <LinkMaker puzzle={current} />
        ) : (
          <p class="quiet">
            {drawing.value.readings ? 'Choose which puzzle the text means' : 'Mend the text'} to get links and
            pictures. The text can be downloaded as it is.
          </p>
        )}
      </section>
      <section class="stack share-section">
        <h3>Download</h3>
        <Downloads puzzle={current} />
      </section>
      <section class="row share-section">
        <div class="grow">
          <h3>Worksheet</h3>
          <p class="quiet">{session.value.doc.pack ? 'The pack' : 'The board'} on paper, with its rules</p>
        </div>
        <Button name="Print" onClick={() => (dialog.value = 'print')} />
      </section>
    </>
  );
}
