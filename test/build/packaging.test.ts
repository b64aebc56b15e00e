import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { expect, it } from 'vitest';
import { BUILDER_CONFIG } from '../../build/packaging/config';

const validate = (config) => validateConfiguration(structuredClone(config), { isEnabled: false });

it("the installers' configuration passes electron-builder's own schema", async () => {
  await expect(validate(BUILDER_CONFIG)).resolves.toBeUndefined();
  await expect(validate({ ...BUILDER_CONFIG, nsis: { oneClik: true } })).rejects.toThrow(/oneClik|nsis/);
});
