import { useEffect, useState } from 'preact/hooks';
import { announcement, showNotice } from './notices.js';
import { Button } from './Button.js';

const CONFIRM_MS = 2000;

interface CopyFieldProps {
  /** What is copied, as in "Copy link". */
  what: string;
  label: string;
  text: string | undefined;
  primary?: boolean;
}

/** The text is also on show, since a browser may refuse the clipboard. */
export function CopyField({ what, label, text, primary }: CopyFieldProps) {
  const [copied, setCopied] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setCopied, CONFIRM_MS, undefined);
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async (value: string) => {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
      announcement.value = `The ${what} is copied.`;
    } catch {
      showNotice({ text: `This browser would not copy the ${what}. Select it and copy it by hand.` });
    }
  };
  return (
    <div class="row">
      <div class="field grow">
        <input
          type="text"
          aria-label={label}
          readonly
          value={text ?? ''}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      <Button
        name={`Copy ${what}`}
        icon={text && copied === text ? 'check' : 'copy'}
        class={primary ? 'button primary' : 'button'}
        disabled={!text}
        onClick={() => text && copy(text)}
      />
    </div>
  );
}
