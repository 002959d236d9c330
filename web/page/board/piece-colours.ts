import { createContext } from 'preact';
import type { Work } from '../session/session.js';

/** The board gives its pieces the colours of the user's picture. Thumbnails and exports keep the page's own. */
export const PieceColours = createContext<Work['colours']>(undefined);
