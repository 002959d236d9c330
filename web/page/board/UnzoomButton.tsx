import { IconButton } from '../ui/Icon.js';
import { isZoomed, show } from './viewport.js';

export function UnzoomButton() {
  return (
    isZoomed.value && (
      <IconButton icon="resize" name="Show the whole board" class="unzoom" onClick={() => show(undefined)} />
    )
  );
}
