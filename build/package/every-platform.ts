// Before `npm pack`: a tarball may be installed anywhere. A git install skips this step, and an installer leaves them out.
import { copyRuntime, PLATFORMS } from '../second-engine.ts';

for (const platform of PLATFORMS) await copyRuntime(platform);
