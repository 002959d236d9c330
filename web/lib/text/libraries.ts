// Other people's code. The build bundles this file, so that the package loads without a bundler and has no dependencies.
export { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
export { visit as visitJson } from 'jsonc-parser';
export { default as Papa } from 'papaparse';
