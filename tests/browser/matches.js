// Many made-up TETR.IO matches, for Analyse and Insights.
import { tetrioFile } from './game.js';

/** Ann's match against someone else, on a day of June 2025. She wins its first round, and loses the second. */
export async function matchAgainst(name, day, firstRound = 0) {
  const file = JSON.parse((await tetrioFile('match.ttrm')).replaceAll('"bo"', JSON.stringify(name)));
  file.ts = new Date(Date.UTC(2025, 5, day, 12)).toISOString();
  file.replay.rounds.splice(0, firstRound);
  return JSON.stringify(file);
}

/** Twelve that she loses, by their files' names. */
export async function lostMatches(rival = 'rival') {
  const days = Array.from({ length: 12 }, (_, index) => index + 1);
  return Object.fromEntries(await Promise.all(days.map(async (day) => [`${day}.ttrm`, await matchAgainst(rival + day, day, 1)])));
}

export function chooseFiles(page, files) {
  const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) }));
  return page.locator('[type="file"]').first().setInputFiles(chosen);
}
