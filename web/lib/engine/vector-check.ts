// The searches use WebAssembly's vector instructions, so a runtime that gets them wrong could prove anything. Safari
// before 17 is reported to have such a bug: its optimiser let an instruction that reduces a vector to a number
// overwrite that vector (https://github.com/WebKit/WebKit/pull/18827).

/** `f(a, b)` makes the vector `[a, a, a, b]`, reduces it in four ways, and adds the results to its last two lanes. */
// prettier-ignore
const MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0,      // the header
  1, 7, 1, 96, 2, 127, 127, 1, 127, // the type (i32, i32) -> i32
  3, 2, 1, 0,                       // one function of that type
  7, 5, 1, 1, 102, 0, 0,            // exported as "f"
  10, 49, 1, 47, 1, 1, 123,         // its code, with one local vector
  32, 0, 253, 17,                   // i32x4.splat a
  32, 1, 253, 28, 3, 34, 2,         // i32x4.replace_lane 3 b, kept in the local
  253, 83,                          // v128.any_true
  32, 2, 253, 163, 1, 106,          // + i32x4.all_true
  32, 2, 253, 164, 1, 106,          // + i32x4.bitmask
  32, 2, 253, 196, 1, 106,          // + i64x2.bitmask
  32, 2, 253, 27, 2, 106,           // + i32x4.extract_lane 2
  32, 2, 253, 27, 3, 106, 11,       // + i32x4.extract_lane 3
];
const [A, B] = [1000, -100];
const ANSWER = 1 + 1 + 0b1000 + 0b10 + A + B;

/** Enough to make WebKit optimise the function, which it begins to do after about 3,400 calls. */
const WARM_UP_CALLS = 5000;

type Probe = (a: number, b: number) => number;

let probe: Probe | undefined;

/**
 * Throws unless vector instructions give a known answer. The optimiser works in the background, so one check at the
 * start may be too early, and searches repeat it after each slice.
 */
export function checkVectors(): void {
  if (!probe) {
    const bytes = new Uint8Array(MODULE);
    if (!WebAssembly.validate(bytes)) throw refusal('lacks');
    probe = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.f as Probe;
    for (let call = 0; call < WARM_UP_CALLS; call++) probe(A, B);
  }
  if (probe(A, B) !== ANSWER) throw refusal('gives wrong results for');
}

function refusal(fault: string): Error {
  return new Error(
    `Sofa Heist cannot run here: this browser or runtime ${fault} WebAssembly's vector (SIMD) instructions. ` +
      'Please update it. Safari must be version 17 or later.',
  );
}
