// For scripts/check-install, which builds this app and names the result in WALLKICK_DIST.
import config from '../../playwright.config.js';

export default { ...config, testDir: 'tests', webServer: { ...config.webServer, cwd: '../..' } };
