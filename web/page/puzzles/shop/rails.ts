import type { ShopPlan } from '../../../lib/index.js';

export type Axis = 'horizontal' | 'vertical';

export function railOf(plan: ShopPlan, label: string): Axis | undefined {
  return (['horizontal', 'vertical'] as const).find((axis) => plan[axis].includes(label));
}
