// A plain script in old syntax, since it must run where the page's modules cannot. If it does not run either, the
// page's own first paragraph stays.
/* global CSS, document, location */
(function () {
  const NEEDED = 'It needs Chrome or Edge 111, Firefox 121, Safari 17, or later.';
  // One function that returns a vector.
  // prettier-ignore
  const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

  function findObstacle() {
    if (location.protocol === 'file:') {
      return 'Sofa Heist cannot run from a file on disk. Serve it with “npx sofa-heist serve”, or put its folder on any web server.';
    }
    if (typeof WebAssembly !== 'object') {
      return 'Sofa Heist needs WebAssembly, which this browser lacks or has turned off, as Lockdown Mode does.';
    }
    if (!WebAssembly.validate(new Uint8Array(SIMD_MODULE))) {
      return 'Sofa Heist needs WebAssembly with SIMD, which this browser or device lacks. ' + NEEDED;
    }
    const isRecent =
      typeof CompressionStream === 'function' &&
      typeof [].toSorted === 'function' &&
      CSS.supports('selector(:has(a))') &&
      CSS.supports('color', 'color-mix(in srgb, red, blue)');
    return isRecent ? undefined : 'This browser is too old for Sofa Heist. ' + NEEDED;
  }

  const obstacle = findObstacle();
  if (obstacle) {
    const note = document.getElementById('not-started');
    note.textContent = obstacle;
    note.setAttribute('role', 'alert');
  }
})();
