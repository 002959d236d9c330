// Loaded with the first file. It follows the byte-order mark, and otherwise assumes UTF-8.
export { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-lite.js';
