import { createContext } from 'preact';
import type { PuzzleDocument } from '../session/session.js';

/** The board and the exports give the pieces the colours of the user's picture. Thumbnails keep the page's own. */
export const PieceColours = createContext<PuzzleDocument['colours']>(undefined);
