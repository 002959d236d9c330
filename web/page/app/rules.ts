// A module of its own, so that the engine's code is loaded on demand.
export { boardOf, loadEngine } from '../../lib/internal.js';
