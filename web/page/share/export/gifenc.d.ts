// The package ships no types. These cover what the page uses. It imports the sources, because the prebuilt file would
// bring in the package's quantizer, which derives from code under the MPL.
declare module 'gifenc/src/index.js' {
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
}
