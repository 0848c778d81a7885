// Writes .generated/: files made from packages, which the source imports.
import { bundleCrashcat } from '../src/build/bundle-crashcat.ts';
import { bundleMatter } from '../src/build/bundle-matter.ts';
import { bundleThree } from '../src/build/bundle-three.ts';
import { subsetFonts } from '../src/build/fonts.ts';

await Promise.all([
  bundleMatter('.generated/matter.js'),
  bundleCrashcat('.generated/crashcat.js'),
  bundleThree('.generated/three.js'),
  subsetFonts('.generated'),
]);
