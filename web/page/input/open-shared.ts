import { showFailure } from '../app/failure.js';
import { takeShared } from '../offline/shared-picture.js';
import { isPicture, openFile } from './open-file.js';

/** Opens the picture that another app has shared with this one. */
export async function openShared(): Promise<void> {
  try {
    const file = await takeShared();
    if (!file || !isPicture(file)) throw new Error('It holds no picture.');
    await openFile(file);
  } catch (error) {
    showFailure('What was shared could not be opened.', error, { refusal: true });
  }
}
