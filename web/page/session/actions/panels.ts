import type { Session } from '../session.js';

export function choosePanel(session: Session, panel: string | undefined): Session {
  return { ...session, panel };
}
