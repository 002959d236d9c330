// A module of its own, so that the tables of encodings are loaded on demand.
export { decodeText } from '../../lib/internal.js';
