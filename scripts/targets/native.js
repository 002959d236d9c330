import { ensureNativeCompiler } from '../setup/native-compiler.js';
import { configure } from './cmake.js';

export function configureNative({ sanitize = false } = {}) {
  const variant = sanitize ? ['-DSOFA_HEIST_SANITIZE=ON'] : [];
  return configure(sanitize ? 'sanitize' : 'native', {
    settings: [...ensureNativeCompiler().settings, '-DSOFA_HEIST_TESTS=ON', ...variant],
  });
}
