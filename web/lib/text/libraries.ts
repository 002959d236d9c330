// Other people's code. The build bundles this file, so that the package loads without a bundler and has no dependencies.
export { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
export { dsvFormat } from 'd3-dsv';
export { visit as visitJson } from 'jsonc-parser';
