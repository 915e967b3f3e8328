// Finds the browsers installed on this machine, for the tests and the tools.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const BROWSERS = {
  chromium: {
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    apps: ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
    install: 'Debian: sudo apt-get install chromium; macOS: brew install --cask google-chrome',
  },
  firefox: {
    commands: ['firefox-esr', 'firefox'],
    apps: ['Firefox.app/Contents/MacOS/firefox'],
    install: 'Debian: sudo apt-get install firefox-esr; macOS: brew install --cask firefox',
  },
  webkit: {
    commands: ['WebKitWebDriver'],
    apps: [],
    install: 'Debian: sudo apt-get install webkit2gtk-driver xvfb xauth',
  },
};

/**
 * The browser's executable: `$CHROMIUM`, `$FIREFOX` or `$WEBKIT` if set, or else the first one found.
 * @param {keyof typeof BROWSERS} name
 */
export function findBrowser(name) {
  const { commands, apps, install } = BROWSERS[name];
  const variable = name.toUpperCase();
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = [
    ...commands.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...apps.map((app) => join('/Applications', app)),
  ];
  const path = process.env[variable] || candidates.find(existsSync);
  if (!path) throw new Error(`Install ${name} (${install}), or set ${variable} to its executable.`);
  return path;
}

/** Launch options for Playwright that keep Chromium on this machine. */
export const chromiumOptions = () => ({
  executablePath: findBrowser('chromium'),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-quic'],
});
