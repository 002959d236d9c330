// The forms of a `Table` that bear on its meaning.
export const TOPCODER_FORM = 'TopCoder array';
export const FIFTEEN_FORM = 'Fifteen';
export const RUSH_HOUR_FORM = 'Rush Hour';
