/** Red things, Cao Cao, and the first letters of other alphabets. */
const RED = [...'🟥🔴🛋🚗🚘❤♥🍎曹', '曹操', ...'红紅赤АаΑα'];

export function isRed(symbol: string): boolean {
  return RED.includes(symbol);
}
