import { dismissNotice, notices } from './notices.js';
import { Icon, IconButton } from './Icon.js';
import { Button } from './Button.js';

/** The newest, in a place of its own where it covers nothing. A problem under it waits its turn. */
export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value
        .filter(({ holds }) => holds?.() ?? true)
        .slice(-1)
        .map((notice) => (
          <div key={notice.text} class="notice" role={notice.problem ? 'alert' : undefined}>
            {notice.problem && <Icon name="warning" />}
            <p>{notice.text}</p>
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
