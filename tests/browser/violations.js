import { createRequire } from 'node:module';

export const AXE = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');

/** Runs every rule in the light theme, and in the others the rules that colours can break. */
export async function violations() {
  const root = document.querySelector('.wallkick');
  const found = [];
  // axe cannot judge contrast over a gradient, so the page takes the colour of the gradient's strongest part.
  if (root.matches('.fixed')) root.style.background = 'var(--halo)';
  for (const theme of ['dark', 'contrast', 'light']) {
    root.dataset.theme = theme;
    window.finishAnimations();
    const only = theme === 'light' ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...only });
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${theme}, ${id}: ${node.target} ${node.any[0]?.message ?? ''}`)));
  }
  return found;
}
