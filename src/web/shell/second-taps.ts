const DOUBLE_TAP_MS = 400;
const NEAR_PIXELS = 24;

/**
 * Drops the second tap of a double tap. The service can answer between the two, and the second
 * would then press whatever has appeared in that place. A button that is meant to be tapped quickly
 * has the attribute `data-repeats`.
 */
export function ignoreSecondTaps(): void {
  let first: { x: number; y: number; time: number } | null = null;

  function isNearFirst({ clientX, clientY }: MouseEvent): boolean {
    return first !== null && Math.hypot(clientX - first.x, clientY - first.y) < NEAR_PIXELS;
  }

  function judge(click: MouseEvent): void {
    const isByKeyboard = click.detail === 0;
    const target = click.target as Element;
    if (isByKeyboard || target.closest('label')) return;

    const isSecond = first && isNearFirst(click) && Date.now() - first.time < DOUBLE_TAP_MS;
    if (isSecond && !target.closest('[data-repeats]')) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      first = { x: click.clientX, y: click.clientY, time: Date.now() };
    }
  }

  addEventListener('click', judge, { capture: true });
  addEventListener('pointermove', (move) => {
    if (!isNearFirst(move)) first = null;
  });
}
