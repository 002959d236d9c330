import { drawing, puzzle } from '../app/store.js';
import { Downloads } from './Downloads.js';
import { LinkMaker } from './LinkMaker.js';
import './share.css';

/** The body of the Share dialog. */
export default function ShareMenu() {
  const shown = puzzle.value;
  // While the text has a fault, the picture is of an earlier plan.
  const current = drawing.value.fault?.in === 'text' ? undefined : shown;
  return (
    <>
      <section class="stack share-section">
        <h3>Link</h3>
        {current ? (
          <LinkMaker puzzle={current} />
        ) : (
          <p class="quiet">
            Links and pictures need a plan that can be read. Mend the text first; it can be downloaded as it
            is.
          </p>
        )}
      </section>
      <section class="stack share-section">
        <h3>Download</h3>
        <Downloads puzzle={current} />
      </section>
    </>
  );
}
