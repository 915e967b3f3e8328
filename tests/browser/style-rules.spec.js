import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';

async function complaints(css) {
  const [{ messages }] = await new ESLint().lintText(css, { filePath: 'style/sample.css' });
  return messages.map(({ message }) => message).join();
}

for (const [css, complaint] of [
  ['a { --size: round(down, 5px, 2px) }', 'round( is not in chrome 111 or firefox 113'],
  ['@supports (color: red) { a { width: round(down, 5px, 2px) } }', 'round( is not in'],
  ['a:has(b) { color: red }', ':has is not in firefox 113'],
  ['a { b { color: red } }', 'nesting is not in'],
  ['a { height: 2lh }', 'lh is not in firefox 113'],
  ['a { word-break: auto-phrase }', 'auto-phrase is not in'],
  ['a { field-sizing: content }', 'field-sizing is not in'],
  ['a { user-select: none }', 'user-select is not in safari 16.4'],
  ['a { color: light-dark(red, blue) }', 'light-dark( is not in'],
  ['@starting-style { a { color: red } }', '@starting-style is not in'],
  ['@media (scripting: none) { a { color: red } }', 'scripting is not in'],
  ['@container (width < 9px) { a { --widest: 1px } } a { width: var(--widest) }', '--widest does not always have a value'],
]) {
  test(`the linter refuses ${css}`, async () => expect(await complaints(css)).toContain(complaint));
}

test('and takes what is guarded or prefixed', async () => {
  const guarded = '@supports (width: round(down, 1px, 1px)) { a { width: round(down, var(--side), 2px) } }';
  expect(await complaints(`${guarded} a { -webkit-user-select: none; user-select: none }`)).toBe('');
});
