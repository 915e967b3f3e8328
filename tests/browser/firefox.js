// Playwright drives only its own build of Firefox, so the installed one is driven over WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../tools/browsers.mjs';

export const launchFirefox = () => puppeteer.launch({ browser: 'firefox', executablePath: findBrowser('firefox'), timeout: 90_000 });
