import { dismissNotice, notices } from './notices.js';
import { Icon } from './Icon.js';
import { Button, IconButton } from './Button.js';

/**
 * Shows the newest notice, in a place of its own where it covers nothing. An older problem shows again when that one
 * goes.
 */
export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value
        .filter(({ holds }) => holds?.() ?? true)
        .slice(-1)
        .map((notice) => (
          <div key={notice.text} class="row notice" role={notice.problem ? 'alert' : undefined}>
            {notice.problem && <Icon name="warning" />}
            <p class="grow">{notice.text}</p>
            {notice.action && (
              <Button
                name={notice.action.name}
                onClick={() => {
                  dismissNotice(notice);
                  notice.action?.run();
                }}
              />
            )}
            <IconButton icon="close" name="Dismiss" onClick={() => dismissNotice(notice)} />
          </div>
        ))}
    </div>
  );
}
