import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog, dialog } from '../app/dialogs.js';
import { IconButton } from '../ui/Button.js';
import { Lazy } from './Lazy.js';
import { Notices } from '../ui/Notices.js';

const DIALOGS = {
  gallery: { title: 'Gallery', load: () => import('./Gallery.js') },
  share: { title: 'Share', load: () => import('../share/ShareMenu.js') },
  picture: { title: 'From a picture', load: () => import('../picture/PictureDialog.js') },
  print: { title: 'Print a worksheet', load: () => import('../print/PrintDialog.js') },
  keys: { title: 'Keys', load: () => import('./KeysHelp.js') },
};

function Dialog({ name }: { name: keyof typeof DIALOGS }) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const shown = element.current;
    shown?.showModal();
    return () => {
      shown?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${name}`}
      aria-labelledby={heading}
      onCancel={closeDialog}
      onMouseDown={(event) => event.target === element.current && closeDialog()}
    >
      <header class="row">
        <h2 id={heading}>{DIALOGS[name].title}</h2>
        <IconButton icon="close" name="Close" onClick={closeDialog} />
      </header>
      <div class="stack dialog-body" tabindex={name === 'keys' ? 0 : undefined}>
        <Lazy load={DIALOGS[name].load} />
      </div>
      <Notices />
    </dialog>
  );
}

export function Dialogs() {
  return dialog.value && <Dialog key={dialog.value} name={dialog.value} />;
}

/** An open dialog shows the notices itself, since nothing outside it can be reached. */
export function PageNotices() {
  return dialog.value ? null : <Notices />;
}
