// ESLint rules for the styles: nothing that the README's oldest browsers lack, and no custom property without a value.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** @import { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data' */
/** @import { CSSRuleDefinition } from '@eslint/css' */

const ROOT = join(import.meta.dirname, '..');
const { css } = /** @type {CompatData} */ (createRequire(import.meta.url)('@mdn/browser-compat-data'));

function readOldestBrowsers() {
  const sentence = /Chrome and Edge (\d+), Firefox (\d+) and\sSafari ([\d.]+\d)/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  if (!sentence) throw new Error('README.md no longer names the oldest browsers');
  const [chrome, firefox, safari] = sentence.slice(1).map(Number);
  return /** @type {const} */ ([['chrome', chrome], ['firefox', firefox], ['safari', safari]]);
}

const OLDEST = readOldestBrowsers();

/**
 * The oldest browsers that lack a feature. One that has it under a prefix counts if `hasPrefixed` says that is written too.
 * @param {Identifier | undefined} feature
 */
function lacking(feature, hasPrefixed = false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  /** @type {(statement: SimpleSupportStatement | undefined, version: number) => boolean} */
  const covers = (statement, version) =>
    statement !== undefined &&
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || hasPrefixed) &&
    parseFloat(String(statement.version_added).replace('≤', '')) <= version &&
    !(parseFloat(String(statement.version_removed)) <= version);
  return OLDEST.filter(([name, version]) => ![support[name]].flat().some((statement) => covers(statement, version))).map((browser) => browser.join(' '));
}

/** @type {(name: string) => Identifier | undefined} */
const functionNamed = (name) => [css.types, ...['color', 'image', 'gradient', 'basic-shape', 'easing-function'].map((type) => css.types[type])].find((group) => name in group)?.[name];

/** @type {(text: string, pattern: RegExp) => string[]} */
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** @type {CSSRuleDefinition} */
const oldestBrowsers = {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  create({ sourceCode, options, report }) {
    const harmless = /** @type {string[]} */ (options[0] ?? []);
    /** The conditions of the `@supports` rules around the node in hand. */
    const guards = /** @type {string[]} */ ([]);
    /** @type {(node: any, name: string, feature: Identifier | undefined, hasPrefixed?: boolean) => void} */
    const check = (node, name, feature, hasPrefixed) => {
      const browsers = lacking(feature, hasPrefixed);
      if (browsers.length > 0 && !harmless.includes(name) && !guards.some((guard) => guard.includes(name))) {
        report({ node, message: `${name} is not in ${browsers.join(' or ')}. Put it under an @supports that names it.` });
      }
    };
    return {
      Atrule(node) {
        const condition = node.prelude ? sourceCode.getText(node.prelude) : '';
        check(node, `@${node.name}`, css['at-rules'][node.name]);
        for (const name of captures(condition, /([a-z-]+)/g)) check(node, name, css['at-rules'][node.name]?.[name]);
        if (node.name === 'supports') guards.push(condition);
      },
      'Atrule:exit'(node) {
        if (node.name === 'supports') guards.pop();
      },
      Declaration(node) {
        const [value, property] = [sourceCode.getText(node.value), css.properties[node.property]];
        check(node, node.property, property, sourceCode.getText(sourceCode.getParent(node)).includes(`-webkit-${node.property}:`));
        if (harmless.includes(node.property) || lacking(property).length > 0) return;
        for (const word of captures(value, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g)) check(node, word, property?.[word]);
        for (const name of captures(value, /([a-z-]+)\(/g)) check(node, `${name}(`, functionNamed(name));
        for (const unit of captures(value, /\d([a-z]+)/g)) check(node, unit, css.types.length[unit]);
      },
      'PseudoClassSelector, PseudoElementSelector'(node) {
        // A prefixed one is meant for one browser alone.
        if (!node.name.startsWith('-')) check(node, `:${node.name}`, css.selectors[node.name]);
      },
      'Rule Rule'(node) {
        check(node, 'nesting', css.selectors.nesting);
      },
    };
  },
};

/** The custom properties that the components set, or that a rule sets whatever the window and the browser are. */
function readAlwaysSet() {
  /** @type {(folder: string, extension: string) => string} */
  const read = (folder, extension) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(extension))
      .map((file) => readFileSync(join(ROOT, folder, file), 'utf8'))
      .join('\n');
  return new Set([...captures(read('style', '.css').replaceAll(/^@.*?^\}/gms, ''), /(--[\w-]+):/g), ...captures(read('src', '.rs'), /(--[\w-]+):/g)]);
}

/** @type {CSSRuleDefinition} */
const alwaysSet = {
  create({ sourceCode, report }) {
    const everywhere = readAlwaysSet();
    return {
      Declaration(node) {
        // Inside a condition, it is enough that the same condition sets it.
        const conditions = sourceCode.getAncestors(node).flatMap((ancestor) => (ancestor.type === 'Atrule' ? (ancestor.block?.children ?? []) : []));
        const nearby = conditions.filter((child) => child.type === 'Rule').map((rule) => sourceCode.getText(rule)).join();
        for (const name of captures(sourceCode.getText(node.value), /var\((--[\w-]+)\)/g)) {
          if (!everywhere.has(name) && !nearby.includes(`${name}:`)) report({ node, message: `${name} does not always have a value.` });
        }
      },
    };
  },
};

export default { rules: { 'oldest-browsers': oldestBrowsers, 'always-set': alwaysSet } };
