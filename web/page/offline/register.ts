/** Where service workers are missing or forbidden, the page works all the same, though only with a network. */
export async function registerServiceWorker(): Promise<void> {
  try {
    if (import.meta.env.PROD) await navigator.serviceWorker.register('./service-worker.js');
  } catch (error) {
    console.info('Sofa Heist will not work offline in this browser.', error);
  }
}
