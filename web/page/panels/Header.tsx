import { useRef } from 'preact/hooks';
import { openFile } from '../input/open-file.js';
import logo from '../logo.svg';
import { dialog } from '../app/dialogs.js';
import { Button, type ButtonProps, IconButton } from '../ui/Button.js';
import { Icon } from '../ui/Icon.js';
import { narrow } from '../ui/media.js';
import { Toolbar } from './Toolbar.js';

/** A narrow header hides the name, and leaves the tooltip. */
function HeaderButton(props: ButtonProps) {
  return <Button {...props} class="button plain" label={props.name} />;
}

/** Help opens in a new tab, so that a search or the making of a pack is not interrupted. */
const TO_HELP = { href: './help/index.html', target: '_blank' };

export function Header() {
  const picker = useRef<HTMLInputElement>(null);
  /** On a phone, asking for pictures alone brings up the photo picker. */
  const pick = (accept: string): void => {
    if (picker.current) Object.assign(picker.current, { accept }).click();
  };
  const openPicked = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void openFile(file);
    // So that the same file can be opened again after it has changed.
    input.value = '';
  };
  return (
    <header class="row masthead">
      <img src={logo} alt="" width="30" height="30" />
      <hgroup>
        <h1>Sofa Heist</h1>
        <p>{narrow.value ? 'Solves sliding puzzles' : 'The shortest way out of any sliding-block puzzle'}</p>
      </hgroup>
      {narrow.value ? (
        <a {...TO_HELP} class="help-link quiet">
          Help
        </a>
      ) : (
        <Toolbar />
      )}
      <nav aria-label="Main">
        <HeaderButton icon="picture" name="Picture" onClick={() => pick('image/*')} />
        <HeaderButton icon="gallery" name="Gallery" onClick={() => (dialog.value = 'gallery')} />
        <HeaderButton icon="open" name="Open file" onClick={() => pick('')} />
        <HeaderButton icon="share" name="Share" onClick={() => (dialog.value = 'share')} />
        {!narrow.value && <IconButton icon="keys" name="Keys" onClick={() => (dialog.value = 'keys')} />}
        {!narrow.value && (
          <a {...TO_HELP} class="icon-button" title="Help" aria-label="Help">
            <Icon name="help" />
          </a>
        )}
      </nav>
      <input ref={picker} type="file" hidden onChange={(event) => openPicked(event.currentTarget)} />
    </header>
  );
}
