import { signal } from '@preact/signals';
import { MyPlans } from '../storage/my-plans.js';
import { askToPersist, local } from './browser.js';

export { isBackup, loadBackup } from '../storage/backup.js';

export const myPlans = new MyPlans(local, Date.now);

/** Counts the changes to the saved plans, in this tab and in others. */
export const planChanges = signal(0);

export function plansChanged(): void {
  planChanges.value++;
  askToPersist();
}

addEventListener('storage', ({ key }) => {
  if (key === null || key.includes(':plan:')) planChanges.value++;
});
