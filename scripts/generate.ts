// Writes .generated/: files made from packages, which the source imports.
import { bundleMatter } from '../src/build/bundle-matter.ts';
import { subsetFonts } from '../src/build/fonts.ts';

await Promise.all([bundleMatter('.generated/matter.js'), subsetFonts('.generated')]);
